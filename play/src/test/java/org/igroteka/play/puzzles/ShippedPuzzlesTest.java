package org.igroteka.play.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleProof;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Proves a sample of the puzzles again, or all of them with {@code -Digroteka.puzzles=all}. */
class ShippedPuzzlesTest {
    private static final Catalogue GAMES = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());
    private static final int STRIDE = "all".equals(System.getProperty("igroteka.puzzles")) ? 1 : 20;

    static List<? extends Game> games() {
        return GAMES.games();
    }

    static Stream<Arguments> wins() {
        return sample(Puzzle.Aim.WIN);
    }

    static Stream<Arguments> defences() {
        return sample(Puzzle.Aim.DEFEND);
    }

    private static Stream<Arguments> sample(Puzzle.Aim aim) {
        return games().stream().flatMap(game -> {
            List<Puzzle> puzzles = Puzzle.shippedWith(game).stream()
                    .filter(puzzle -> puzzle.aim() == aim)
                    .toList();
            return IntStream.iterate(0, index -> index < puzzles.size(), index -> index + STRIDE)
                    .mapToObj(puzzles::get)
                    .map(puzzle -> Arguments.argumentSet(game.id() + " " + puzzle.id(), game, puzzle));
        });
    }

    @ParameterizedTest
    @MethodSource("games")
    void thereAreEnoughFromEasyToHard(Game game) {
        List<Puzzle> puzzles = Puzzle.shippedWith(game);
        assertThat(puzzles)
                .extracting(Puzzle::id)
                .hasSizeGreaterThanOrEqualTo(200)
                .doesNotHaveDuplicates();
        assertThat(puzzles).extracting(Puzzle::rating).isSorted();
        assertThat(puzzles).extracting(Puzzle::turns).contains(1, 2, 3);
        assertThat(puzzles).filteredOn(puzzle -> puzzle.rating() < 900).hasSizeGreaterThanOrEqualTo(20);
        assertThat(puzzles).filteredOn(puzzle -> puzzle.rating() >= 1250).hasSizeGreaterThanOrEqualTo(20);
        assertThat(puzzles)
                .filteredOn(puzzle -> puzzle.aim() == Puzzle.Aim.DEFEND)
                .hasSizeGreaterThanOrEqualTo(15);
        assertThat(puzzles).allMatch(puzzle -> puzzle.start(game).outcome().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("games")
    void noDailyPuzzleComesTwiceInAHundredDays(Game game) {
        List<Puzzle> puzzles = Puzzle.shippedWith(game);
        assertThat(LongStream.range(22_000, 22_100).boxed())
                .extracting(day -> DailyPuzzle.at(day * DailyPuzzle.DAY_MILLIS, puzzles))
                .doesNotHaveDuplicates();
        assertThat(DailyPuzzle.at(DailyPuzzle.DAY_MILLIS - 1, puzzles)).isEqualTo(DailyPuzzle.at(0, puzzles));
    }

    /** Players' results and links name these. */
    @ParameterizedTest
    @MethodSource("games")
    void everyPuzzleOfTheFirstReleaseIsStillThere(Game game) throws IOException {
        String released = Files.readString(Path.of("src/test/resources/puzzle-ids-0.1.0", game.id() + ".txt"));
        assertThat(Puzzle.shippedWith(game))
                .extracting(Puzzle::id)
                .contains(released.strip().split("\\s+"));
    }

    @ParameterizedTest
    @MethodSource({"wins", "defences"})
    void theThemesAreThoseOfThePosition(Game game, Puzzle puzzle) {
        PuzzleProof proof = PuzzleProof.of(puzzle, GAMES.provers(game).create(Long.MAX_VALUE));
        assertThat(puzzle.themes()).isEqualTo(proof.themes(puzzle.start(game), GAMES.puzzleThemes(game)));
    }

    @ParameterizedTest
    @MethodSource("defences")
    void theDefenceHoldsAndAWrongTurnIsPunished(Game game, Puzzle puzzle) {
        PuzzleInProgress solving = new PuzzleInProgress(puzzle, List.of(), GAMES);
        assertThat(solving.play(solving.solution().get(0))).isEqualTo(new PuzzleInProgress.Reply(true, null));
        Position start = puzzle.start(game);
        PuzzleProof proof = PuzzleProof.of(puzzle, GAMES.provers(game).create(Long.MAX_VALUE));
        GameRecord wrong = GameRecord.from(start);
        do {
            Position now = wrong.position();
            List<Action> legal = now.legalActions();
            wrong = wrong.play(legal.stream()
                    .filter(action -> now.play(action).outcome().isEmpty() && !proof.isRight(now, action))
                    .findFirst()
                    .orElse(legal.get(0)));
        } while (!wrong.position().isTurnStart());
        PuzzleInProgress.Reply reply = solving.play(wrong.turns().get(0).notation());
        assertThat(reply.right()).isFalse();
        assertThat(new ForcedWins(proof.prover())
                        .isOnCourse(
                                start.toAct().opponent(),
                                wrong.play(reply.answer()).position(),
                                puzzle.turns()))
                .isTrue();
    }

    /** The solution is a fastest win against the longest defence, so its length checks the puzzle's both ways. */
    @ParameterizedTest
    @MethodSource("wins")
    void theWinIsForcedAndTakesExactlyItsLength(Game game, Puzzle puzzle) {
        PuzzleInProgress solving = new PuzzleInProgress(puzzle, List.of(), GAMES);
        List<String> solution = solving.solution();
        assertThat(solution).hasSizeBetween(2 * puzzle.turns() - 1, 2 * puzzle.turns());
        assertThat(solving.play(solution.get(0)).right()).isTrue();
        GameRecord record = GameRecord.from(puzzle.start(game));
        Side solver = record.position().toAct();
        for (String turn : solution) {
            record = record.play(turn);
        }
        assertThat(record.outcome())
                .hasValueSatisfying(
                        outcome -> assertThat(outcome.isWinFor(solver)).isTrue());
    }
}
