package org.igroteka.server;

import java.util.List;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.learn.LessonRoutes;
import org.igroteka.server.learn.PuzzleRoutes;
import org.igroteka.server.players.PlayerRoutes;
import org.igroteka.server.players.Players;
import org.igroteka.server.routes.AnalysisRoutes;
import org.igroteka.server.routes.EventRoutes;
import org.igroteka.server.routes.GameRoutes;
import org.igroteka.server.routes.HelpRoutes;
import org.igroteka.server.routes.LobbyRoutes;
import org.igroteka.server.routes.NodeRoutes;
import org.igroteka.server.routes.PageRoutes;
import org.igroteka.server.routes.PositionRoutes;
import org.igroteka.server.routes.StudyRoutes;

/** The one list of the route groups. */
final class Routes {
    private Routes() {}

    static List<RouteGroup> all(Services services) {
        return List.of(
                new GameRoutes(services),
                new PlayerRoutes(new Players(services.database()), services.database()),
                new LessonRoutes(services),
                new PuzzleRoutes(services),
                new PositionRoutes(services),
                new EventRoutes(services),
                new LobbyRoutes(services),
                new PageRoutes(services),
                new HelpRoutes(services),
                new AnalysisRoutes(services),
                new StudyRoutes(services),
                new NodeRoutes(services));
    }
}
