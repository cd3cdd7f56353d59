package org.igroteka.server.routes;

import org.igroteka.server.Services;
import org.igroteka.server.game.Play;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.RouteGroup;

/** The rules with no game behind them. */
public record PositionRoutes(Services services) implements RouteGroup {
    @Override
    public void register(Api api) {
        api.post(
                "/api/positions",
                request -> Play.of(request.body(PositionQuery.class).play(services.catalogue()))
                        .show());
    }
}
