package org.igroteka.server.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.igroteka.core.spi.Puzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandingTest {
    private static final List<Puzzle> PUZZLES = IntStream.range(0, 200)
            .mapToObj(index -> new Puzzle(400 + 7 * index, 2, "game", "position " + index))
            .toList();

    private final SplittableRandom random = new SplittableRandom(1);

    private Standing afterPlaying(int puzzles, int ability) {
        List<Standing.Attempt> attempts = new ArrayList<>();
        Standing standing = new Standing(attempts);
        for (int i = 0; i < puzzles; i++) {
            Puzzle puzzle = standing.next(PUZZLES, null, random);
            boolean solved = puzzle.rating() <= ability;
            attempts.add(new Standing.Attempt(puzzle.id(), solved, standing.changeFor(puzzle, solved)));
        }
        return standing;
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 1000, 1300})
    void thePuzzlesSettleAtThePlayersLevel(int ability) {
        assertThat(afterPlaying(30, ability).next(PUZZLES, null, random).rating())
                .isBetween(ability - 200, ability + 200);
    }

    @Test
    void noPuzzleReturnsUntilAllHaveBeenTried() {
        Standing standing = afterPlaying(PUZZLES.size(), 1000);
        assertThat(standing.attempts()).extracting(Standing.Attempt::puzzle).doesNotHaveDuplicates();
        assertThat(standing.next(PUZZLES.subList(0, 2), PUZZLES.get(0).id(), random))
                .isEqualTo(PUZZLES.get(1));
    }
}
