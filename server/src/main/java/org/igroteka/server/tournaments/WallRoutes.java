package org.igroteka.server.tournaments;

import java.util.List;
import java.util.Objects;
import org.igroteka.core.spi.View;
import org.igroteka.play.games.view.GameState;
import org.igroteka.play.positions.PositionReply;
import org.igroteka.server.base.Problem;
import org.igroteka.server.games.GameReplies;
import org.igroteka.server.games.GameService;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;

/** A screenful of live boards in one request, so that a projector takes none of the hall's sockets. */
public record WallRoutes(GameService games, GameReplies replies) implements RouteGroup {
    private static final int MAX_BOARDS = 12;

    @Override
    public void register(Api api) {
        api.get("/internal/wall", this::wall);
    }

    private Wall wall(Request request) {
        List<String> ids =
                List.of(Objects.requireNonNullElse(request.query("games"), "").split(",", -1));
        Problem.within("games", ids.size(), 1, MAX_BOARDS);
        return new Wall(games.findAll(ids, damaged -> {}).stream()
                .map(replies::state)
                .map(WallRoutes::still)
                .toList());
    }

    private static Wall.Game still(GameState game) {
        View view = game.view();
        View board =
                new View(view.position(), view.turnStart(), view.board(), List.of(), view.lastTurn(), view.lastLabel());
        return new Wall.Game(
                game.id(),
                game.version(),
                new PositionReply(game.ruleset(), game.toAct(), List.of(), game.outcome(), board, List.of()),
                game.clock());
    }
}
