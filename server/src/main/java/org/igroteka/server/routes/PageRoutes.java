package org.igroteka.server.routes;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Presenter;
import org.igroteka.server.Services;
import org.igroteka.server.base.Problem;
import org.igroteka.server.game.Credentials;
import org.igroteka.server.game.Lobby;
import org.igroteka.server.game.Opponent;
import org.igroteka.server.game.Result;
import org.igroteka.server.game.StoredGame;
import org.igroteka.server.game.TimeControl;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.live.GameJson;
import org.jspecify.annotations.Nullable;

/** Games as the browser's pages show them to one player. */
public record PageRoutes(Services services) implements RouteGroup {
    private static final int DEFAULT_PAGE_SIZE = 20;
    private static final int MAX_PAGE_SIZE = 100;

    private record TurnSummary(Side side, String label, int actions) {}

    private record GamePage(
            @JsonUnwrapped GameJson.State game,
            List<TurnSummary> turns,
            List<Side> mine,
            @Nullable String invite,
            boolean open) {}

    private record Summary(
            String id,
            String ruleset,
            Opponent opponent,
            StoredGame.Status status,
            GameJson.Players players,
            List<Side> mine,
            @Nullable Side toAct,
            boolean myTurn,
            @Nullable Result outcome,
            int index,
            @Nullable TimeControl clock,
            long updatedAt) {}

    private record MyGames(List<Summary> games, @Nullable Integer next) {}

    @Override
    public void register(Api api) {
        api.get("/internal/games", this::myGames);
        api.get("/internal/games/{id}", this::page);
        api.delete("/internal/games/{id}", request -> {
            services.lobby().delete(request.path("id"), request.credentials());
            return Api.Text.NOTHING;
        });
    }

    private GamePage page(Request request) {
        StoredGame game = services.games().get(request.path("id"));
        Credentials caller = request.credentials();
        request.chargeForActions(game.record().size());
        return new GamePage(
                services.json().game(game, null),
                turns(game.record()),
                game.sidesOf(caller),
                Lobby.inviteFor(game, caller).orElse(null),
                game.setup().open());
    }

    private static List<TurnSummary> turns(GameRecord record) {
        Presenter presenter = HostedGame.of(record.start()).presenter();
        List<Position> positions = record.positions();
        List<TurnSummary> turns = new ArrayList<>();
        int index = 0;
        for (Turn turn : record.turns()) {
            Side side = positions.get(index).toAct();
            List<String> labels = new ArrayList<>();
            for (Action action : turn.actions()) {
                labels.add(presenter.label(positions.get(index++), action));
            }
            turns.add(new TurnSummary(side, String.join(",", labels), labels.size()));
        }
        return turns;
    }

    private MyGames myGames(Request request) {
        int offset = Objects.requireNonNullElse(request.count("offset"), 0);
        int limit = Problem.within(
                "limit", Objects.requireNonNullElse(request.count("limit"), DEFAULT_PAGE_SIZE), 1, MAX_PAGE_SIZE);
        Credentials caller = request.credentials();
        List<StoredGame> games = services.lobby().gamesOf(caller, offset, limit + 1);
        List<Summary> page = games.stream()
                .limit(limit)
                .map(game -> summary(game, game.sidesOf(caller)))
                .toList();
        return new MyGames(page, games.size() > limit ? offset + limit : null);
    }

    private static Summary summary(StoredGame game, List<Side> mine) {
        StoredGame.Status status = game.status();
        return new Summary(
                game.id(),
                game.setup().ruleset(),
                game.setup().opponent(),
                status,
                GameJson.Players.of(game),
                mine,
                status == StoredGame.Status.OVER ? null : game.mover(),
                status == StoredGame.Status.PLAYING && mine.contains(game.mover()),
                game.outcome().orElse(null),
                game.record().size(),
                game.setup().clock(),
                game.updatedAt());
    }
}
