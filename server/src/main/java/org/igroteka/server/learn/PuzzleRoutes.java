package org.igroteka.server.learn;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.engine.EngineQueue;
import org.igroteka.server.http.Api;
import org.igroteka.server.http.Request;
import org.igroteka.server.http.RouteGroup;
import org.igroteka.server.store.Database;
import org.jspecify.annotations.Nullable;

/** Sets puzzles, judges turns and defends. A rating only chooses its owner's puzzles, so the browser reports results. */
public final class PuzzleRoutes implements RouteGroup {
    /** A player's record, and their first attempt at the puzzle in hand if they have made it. */
    private record Tally(int rating, int solved, int total, Standing.@Nullable Attempt attempt) {}

    private record Shown(
            String id, int rating, int turns, String ruleset, String position, Side solver, Tally player) {}

    private record Question(
            @Nullable List<String> line, @Nullable String turn) {}

    /** A right turn has an answer unless it ends the game. */
    private record Verdict(boolean right, @Nullable String answer) {}

    private record Hint(@Nullable String cell) {}

    private record Solution(List<String> turns) {}

    private record Result(@Nullable Boolean solved) {}

    private final Catalogue catalogue;
    private final Database database;
    private final EngineQueue engines;
    private final Shelf<Puzzle> puzzles = new Shelf<>("puzzle", Puzzle::shippedWith, Puzzle::id);

    public PuzzleRoutes(Catalogue catalogue, Database database, EngineQueue engines) {
        this.catalogue = catalogue;
        this.database = database;
        this.engines = engines;
    }

    @Override
    public void register(Api api) {
        api.get("/internal/puzzles/{game}/{puzzle}", this::show);
        api.postLater("/internal/puzzles/{game}/{puzzle}/tries", this::judge);
        api.postLater("/internal/puzzles/{game}/{puzzle}/hint", this::hint);
        api.postLater("/internal/puzzles/{game}/{puzzle}/solution", this::solution);
        api.put("/internal/puzzles/{game}/{puzzle}/result", this::count);
    }

    private HostedGame gameOf(Request request) {
        return catalogue.game(request.path("game"));
    }

    private Puzzle puzzleOf(Request request) {
        return puzzles.get(gameOf(request), request.path("puzzle"));
    }

    private Shown show(Request request) {
        HostedGame game = gameOf(request);
        Standing standing = Progress.of(request, game, database).standing();
        Puzzle puzzle = switch (request.path("puzzle")) {
            case "daily" -> DailyPuzzle.on(LocalDate.now(ZoneOffset.UTC), puzzles.all(game));
            case "next" -> standing.next(puzzles.all(game), request.query("after"), ThreadLocalRandom.current());
            default -> puzzleOf(request);
        };
        return new Shown(
                puzzle.id(),
                puzzle.rating(),
                puzzle.turns(),
                puzzle.ruleset(),
                puzzle.position(),
                puzzle.start(game).toAct(),
                tally(standing, game, puzzle));
    }

    private Tally tally(Standing standing, HostedGame game, Puzzle puzzle) {
        return new Tally(
                standing.rating(),
                standing.solved(),
                puzzles.all(game).size(),
                standing.attemptAt(puzzle).orElse(null));
    }

    private Tally count(Request request) {
        HostedGame game = gameOf(request);
        Puzzle puzzle = puzzleOf(request);
        boolean solved = Problem.required(request.body(Result.class).solved(), "solved");
        return tally(Progress.of(request, game, database).attempt(puzzle, solved), game, puzzle);
    }

    private Solving solving(Request request, Question question) {
        return Solving.of(puzzleOf(request), gameOf(request), Objects.requireNonNullElse(question.line(), List.of()));
    }

    private CompletableFuture<Verdict> judge(Request request) {
        Question question = request.body(Question.class);
        Solving solving = solving(request, question);
        GameRecord after = Turns.play(solving.game(), question.turn(), "turn");
        return prove(request, () -> {
            boolean right = solving.accepts(after);
            return new Verdict(
                    right,
                    right && after.outcome().isEmpty() ? solving.defence(after).notation() : null);
        });
    }

    private CompletableFuture<Hint> hint(Request request) {
        Solving solving = solving(request, request.body(Question.class));
        return prove(request, () -> new Hint(solving.hint().from()));
    }

    private CompletableFuture<Solution> solution(Request request) {
        Solving solving = solving(request, request.body(Question.class));
        return prove(request, () -> new Solution(solving.solution()));
    }

    private <T> CompletableFuture<T> prove(Request request, Supplier<T> proof) {
        return engines.compute(request.client(), bench -> {
            try {
                return proof.get();
            } catch (Prover.GaveUp e) {
                throw Refusal.ENGINE_BUSY.because("this line takes too long to prove");
            }
        });
    }
}
