package org.igroteka.play.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.igroteka.core.spi.Puzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleHistoryTest {
    private static final List<Puzzle> PUZZLES = IntStream.range(0, 200)
            .mapToObj(index -> new Puzzle(400 + 7 * index, 2, "game", "position " + index, Puzzle.Aim.WIN, List.of()))
            .toList();

    private final SplittableRandom random = new SplittableRandom(1);

    private PuzzleHistory afterPlaying(int puzzles, int ability) {
        PuzzleHistory history = new PuzzleHistory(0, new ArrayList<>());
        for (int i = 1; i <= puzzles; i++) {
            Puzzle puzzle = next(history);
            history.attempts().add(new PuzzleAttempt(puzzle.id(), puzzle.rating() <= ability, i, puzzle.rating()));
        }
        return history;
    }

    private Puzzle next(PuzzleHistory history) {
        return NextPuzzle.choose(PUZZLES, PuzzleScore.of(history), null, random.nextInt());
    }

    private static PuzzleHistory history(int undatedChange, PuzzleAttempt... attempts) {
        return new PuzzleHistory(undatedChange, List.of(attempts));
    }

    private static PuzzleAttempt undated(String puzzle, boolean solved) {
        return new PuzzleAttempt(puzzle, solved, 0, null);
    }

    private static PuzzleScore joined(PuzzleHistory... histories) {
        return PuzzleScore.of(PuzzleHistory.join(List.of(histories)));
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 1000, 1300})
    void thePuzzlesSettleAtThePlayersLevel(int ability) {
        assertThat(next(afterPlaying(30, ability)).rating()).isBetween(ability - 200, ability + 200);
    }

    @Test
    void noPuzzleReturnsUntilAllHaveBeenTried() {
        PuzzleHistory history = afterPlaying(PUZZLES.size(), 1000);
        assertThat(history.attempts()).extracting(PuzzleAttempt::puzzle).doesNotHaveDuplicates();
        assertThat(NextPuzzle.choose(
                        PUZZLES.subList(0, 2),
                        PuzzleScore.of(history),
                        PUZZLES.get(0).id(),
                        0))
                .isEqualTo(PUZZLES.get(1));
    }

    @Test
    void joiningTwoDevicesOfOnePlayerDoesNotAddUpTheirGains() {
        PuzzleHistory phone = afterPlaying(30, 1300);
        PuzzleHistory laptop = afterPlaying(30, 1300);
        assertThat(joined(phone, laptop)).isEqualTo(joined(laptop, phone));
        assertThat(joined(phone, laptop).rating()).isBetween(1200, 1500);
        assertThat(joined(phone, phone)).isEqualTo(PuzzleScore.of(phone));
    }

    @Test
    void onlyTheEarliestAttemptAtAPuzzleCounts() {
        PuzzleScore score = joined(
                history(0, new PuzzleAttempt("a", true, 20, 800)), history(0, new PuzzleAttempt("a", false, 10, 800)));
        assertThat(score.solved()).isZero();
        assertThat(score.rating()).isEqualTo(720);
    }

    @Test
    void undatedAttemptsKeepTheirRatingAndAreAveragedWhenJoined() {
        PuzzleHistory one = history(300, undated("a", true), undated("b", true), undated("c", false));
        PuzzleHistory other = history(100, undated("c", true));
        assertThat(joined(one, history(0)).rating()).isEqualTo(1100);
        assertThat(joined(one, other).rating()).isEqualTo(1050);
        assertThat(joined(one, other).solved()).isEqualTo(3);
        // The fourth attempt has a K-factor of 130, and this one an even chance.
        assertThat(joined(one, history(0, new PuzzleAttempt("d", true, 1, 1100)))
                        .rating())
                .isEqualTo(1165);
    }
}
