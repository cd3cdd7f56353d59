package org.igroteka.server.positions;

import org.igroteka.core.GameRecord;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.positions.PositionQuery;
import org.igroteka.play.positions.PositionReply;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;

/** The rules with no game behind them. */
public record PositionRoutes(Catalogue catalogue) implements RouteGroup {
    @Override
    public void register(Api api) {
        api.post("/api/positions", this::examine);
    }

    private PositionReply examine(Request request) {
        PositionQuery query = request.body(PositionQuery.class);
        request.chargeForActions(
                query.actions() == null ? 0 : Math.min(query.actions().size(), GameRecord.MAX_ACTIONS));
        return PositionReply.of(query.play(catalogue), catalogue);
    }
}
