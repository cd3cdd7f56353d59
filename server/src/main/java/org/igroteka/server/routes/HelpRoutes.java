package org.igroteka.server.routes;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Mark;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.server.Services;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.engine.Job;
import org.igroteka.server.game.Referee;
import org.igroteka.server.game.StoredGame;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.jspecify.annotations.Nullable;

/** Hints and aids, for a player who has no friend across the board. */
public record HelpRoutes(Services services) implements RouteGroup {
    private static final Limits HINT = Limits.none().withMoveTime(Duration.ofMillis(600));

    private record Body(@Nullable List<String> draft) {}

    /** A game's version, and its record with the actions that the player has drafted. */
    private record Question(int version, GameRecord record) {}

    private record Hint(int version, List<Move> moves, String label) {}

    private record Aids(int version, List<Mark> marks) {}

    @Override
    public void register(Api api) {
        api.postLater("/internal/games/{id}/hint", this::hint);
        api.post("/internal/games/{id}/aids", request -> aids(question(request)));
    }

    private Question question(Request request) {
        StoredGame game = services.games().get(request.path("id"));
        if (game.isLiveBetweenFriends()) {
            throw Refusal.NO_HELP.because("there is no help in a live game between friends");
        }
        game.requireSide(request.credentials());
        Referee.requirePlaying(game);
        List<String> draft = request.optionalBody(Body.class).map(Body::draft).orElse(null);
        return new Question(game.version(), PositionQuery.extend(game.record(), "draft", draft));
    }

    private static Aids aids(Question question) {
        Position position = question.record().position();
        return new Aids(question.version(), HostedGame.of(position).presenter().aids(position));
    }

    private CompletableFuture<Hint> hint(Request request) {
        Question question = question(request);
        return services.engines().compute(request.client(), bench -> hint(question, bench));
    }

    private static Hint hint(Question question, Job.Bench bench) {
        Turn turn = bench.search(question.record(), HINT).bestTurn();
        Position position = question.record().position();
        Presenter presenter = HostedGame.of(position).presenter();
        List<Move> moves = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        for (Action action : turn.actions()) {
            moves.add(presenter.move(position, action));
            labels.add(presenter.label(position, action));
            position = position.play(action);
        }
        return new Hint(question.version(), moves, String.join(",", labels));
    }
}
