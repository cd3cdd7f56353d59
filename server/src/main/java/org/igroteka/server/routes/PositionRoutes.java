package org.igroteka.server.routes;

import org.igroteka.core.GameRecord;
import org.igroteka.server.Services;
import org.igroteka.server.game.Play;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;

/** The rules with no game behind them. */
public record PositionRoutes(Services services) implements RouteGroup {
    @Override
    public void register(Api api) {
        api.post("/api/positions", this::examine);
    }

    private Play.Shown examine(Request request) {
        PositionQuery query = request.body(PositionQuery.class);
        request.chargeForActions(
                query.actions() == null ? 0 : Math.min(query.actions().size(), GameRecord.MAX_ACTIONS));
        return Play.of(query.play(services.catalogue())).show();
    }
}
