package org.igroteka.browser.puzzles;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.igroteka.browser.bridge.Call;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.play.puzzles.DailyPuzzle;
import org.igroteka.play.puzzles.NextPuzzle;
import org.igroteka.play.puzzles.PuzzleError;
import org.igroteka.play.puzzles.PuzzleHistory;
import org.igroteka.play.puzzles.PuzzleInProgress;
import org.igroteka.play.puzzles.PuzzleScore;
import org.jspecify.annotations.Nullable;

/** Chooses puzzles, rates their solver, and proves turns. A {@code file} is the text of a game's puzzles.tsv. */
public final class PuzzleCalls {
    /** The time, in milliseconds since 1970, decides the puzzle of the day. */
    public record PuzzleListRequest(String file, long now) {}

    /** A game's puzzles by id, and the id of today's. */
    public record PuzzleList(Map<String, Puzzle> puzzles, String daily) {}

    /** Asks for any puzzle but the {@code last}. A theme, if given, must be that of some puzzle. */
    public record NextPuzzleRequest(
            String file,
            PuzzleHistory history,
            @Nullable String last,
            @Nullable String theme,
            int random) {}

    /** The puzzle that was chosen. */
    public record ChosenPuzzle(String id) {}

    /** A puzzle and the whole turns played in it so far. */
    public record PuzzleLine(Puzzle puzzle, List<String> turns) {}

    /** The solver's next turn. */
    public record PuzzleTry(PuzzleLine line, String turn) {}

    /** Both sides' turns to the end. */
    public record PuzzleSolution(List<String> turns) {}

    private PuzzleCalls() {}

    public static List<Call<?, ?>> calls(Catalogue games) {
        return List.of(
                Call.of("listPuzzles", PuzzleListRequest.class, PuzzleList.class, PuzzleCalls::list),
                Call.of("nextPuzzle", NextPuzzleRequest.class, ChosenPuzzle.class, PuzzleCalls::next),
                Call.of("puzzleScore", PuzzleHistory.class, PuzzleScore.class, PuzzleScore::of),
                Call.searching(
                        "judgePuzzleTurn",
                        PuzzleTry.class,
                        PuzzleInProgress.Reply.class,
                        tried -> prove(tried.line(), games, puzzle -> puzzle.play(tried.turn()))),
                Call.searching(
                        "puzzleHint", PuzzleLine.class, Move.class, line -> prove(line, games, PuzzleInProgress::hint)),
                Call.searching(
                        "puzzleSolution",
                        PuzzleLine.class,
                        PuzzleSolution.class,
                        line -> new PuzzleSolution(prove(line, games, PuzzleInProgress::solution))));
    }

    private static PuzzleList list(PuzzleListRequest request) {
        List<Puzzle> puzzles = Puzzle.listFrom(request.file());
        Map<String, Puzzle> byId = new HashMap<>();
        puzzles.forEach(puzzle -> byId.put(puzzle.id(), puzzle));
        return new PuzzleList(byId, DailyPuzzle.at(request.now(), puzzles).id());
    }

    private static ChosenPuzzle next(NextPuzzleRequest request) {
        List<Puzzle> puzzles = Puzzle.listFrom(request.file()).stream()
                .filter(puzzle -> request.theme() == null || puzzle.themes().contains(request.theme()))
                .toList();
        PuzzleScore score = PuzzleScore.of(request.history());
        return new ChosenPuzzle(NextPuzzle.choose(puzzles, score, request.last(), request.random())
                .id());
    }

    private static <T> T prove(PuzzleLine line, Catalogue games, Function<PuzzleInProgress, T> question) {
        try {
            return question.apply(new PuzzleInProgress(line.puzzle(), line.turns(), games));
        } catch (Prover.GaveUp e) {
            throw new InputException(PuzzleError.PROOF_TOO_LONG, "this line takes too long to prove");
        }
    }
}
