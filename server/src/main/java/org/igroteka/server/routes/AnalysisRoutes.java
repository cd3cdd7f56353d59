package org.igroteka.server.routes;

import org.igroteka.server.Services;
import org.igroteka.server.analysis.Consultation;
import org.igroteka.server.analysis.LineQuery;
import org.igroteka.server.analysis.LinesJob;
import org.igroteka.server.analysis.ReviewJob;
import org.igroteka.server.game.Play;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.RouteGroup;

/** What the analysis board asks of the rules and the engine. */
public record AnalysisRoutes(Services services) implements RouteGroup {
    @Override
    public void register(Api api) {
        api.post(
                "/internal/positions",
                request -> Play.of(request.body(LineQuery.class).play(services.catalogue()))
                        .show());
        api.socket("/internal/engine/lines", socket -> new Consultation(socket, services, LinesJob::new));
        api.socket("/internal/engine/review", socket -> new Consultation(socket, services, ReviewJob::new));
    }
}
