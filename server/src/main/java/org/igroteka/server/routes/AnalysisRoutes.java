package org.igroteka.server.routes;

import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.positions.PositionReply;
import org.igroteka.server.analysis.Consultation;
import org.igroteka.server.analysis.LineQuery;
import org.igroteka.server.analysis.LinesJob;
import org.igroteka.server.analysis.ReviewJob;
import org.igroteka.server.engine.EngineQueue;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.RouteGroup;

/** What the analysis board asks of the rules and the engine. */
public record AnalysisRoutes(Catalogue catalogue, EngineQueue engines) implements RouteGroup {
    @Override
    public void register(Api api) {
        api.post(
                "/internal/positions",
                request -> PositionReply.of(request.body(LineQuery.class).play(catalogue), catalogue));
        api.socket("/internal/engine/lines", socket -> new Consultation(socket, catalogue, engines, LinesJob::new));
        api.socket("/internal/engine/review", socket -> new Consultation(socket, catalogue, engines, ReviewJob::new));
    }
}
