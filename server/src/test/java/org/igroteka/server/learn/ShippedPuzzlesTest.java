package org.igroteka.server.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Side;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.server.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Proves a sample of the puzzles again, or all of them with {@code -Digroteka.puzzles=all}. */
class ShippedPuzzlesTest {
    private static final int STRIDE = "all".equals(System.getProperty("igroteka.puzzles")) ? 1 : 20;

    static List<HostedGame> games() {
        return Fixtures.GAMES.games();
    }

    static Stream<Arguments> sample() {
        return games().stream().flatMap(game -> {
            List<Puzzle> puzzles = Puzzle.shippedWith(game);
            return IntStream.iterate(0, index -> index < puzzles.size(), index -> index + STRIDE)
                    .mapToObj(puzzles::get)
                    .map(puzzle -> Arguments.argumentSet(game.id() + " " + puzzle.id(), game, puzzle));
        });
    }

    @ParameterizedTest
    @MethodSource("games")
    void thereAreEnoughFromEasyToHard(HostedGame game) {
        List<Puzzle> puzzles = Puzzle.shippedWith(game);
        assertThat(puzzles)
                .extracting(Puzzle::id)
                .hasSizeGreaterThanOrEqualTo(200)
                .doesNotHaveDuplicates();
        assertThat(puzzles).extracting(Puzzle::rating).isSorted();
        assertThat(puzzles).extracting(Puzzle::turns).contains(1, 2, 3);
        assertThat(puzzles).filteredOn(puzzle -> puzzle.rating() < 900).hasSizeGreaterThanOrEqualTo(20);
        assertThat(puzzles).filteredOn(puzzle -> puzzle.rating() >= 1250).hasSizeGreaterThanOrEqualTo(20);
        assertThat(puzzles).allMatch(puzzle -> puzzle.start(game).outcome().isEmpty());
    }

    @ParameterizedTest
    @MethodSource("games")
    void noDailyPuzzleComesTwiceInAHundredDays(HostedGame game) {
        List<Puzzle> puzzles = Puzzle.shippedWith(game);
        assertThat(LocalDate.of(2030, 1, 1).datesUntil(LocalDate.of(2030, 4, 11)))
                .extracting(day -> DailyPuzzle.on(day, puzzles))
                .doesNotHaveDuplicates();
    }

    /** The solution is a fastest win against the longest defence, so its length checks the puzzle's both ways. */
    @ParameterizedTest
    @MethodSource("sample")
    void theWinIsForcedAndTakesExactlyItsLength(HostedGame game, Puzzle puzzle) {
        Solving solving = Solving.of(puzzle, game, List.of());
        List<String> solution = solving.solution();
        assertThat(solution).hasSizeBetween(2 * puzzle.turns() - 1, 2 * puzzle.turns());
        assertThat(solving.accepts(solving.game().play(solution.get(0)))).isTrue();
        GameRecord record = solving.game();
        Side solver = record.position().toAct();
        for (String turn : solution) {
            record = record.play(turn);
        }
        assertThat(record.outcome())
                .hasValueSatisfying(
                        outcome -> assertThat(outcome.isWinFor(solver)).isTrue());
    }
}
