package org.igroteka.server.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.server.Fixtures;
import org.junit.jupiter.api.Test;

class SolvingTest {
    private static final HostedGame VASARELY = Fixtures.GAMES.game("vasarely");

    private static Solving solving(int turns, String position) {
        return Solving.of(new Puzzle(1000, turns, "vasarely", position), VASARELY, List.of());
    }

    private static List<String> accepted(Solving solving) {
        return solving.game().legalActions().stream()
                .filter(action -> solving.accepts(solving.game().play(action)))
                .map(Action::notation)
                .toList();
    }

    @Test
    void everyWinAsFastIsAcceptedAndNoSlowerOne() {
        assertThat(accepted(solving(1, "9k/8pp/10/10/10/10/10/10/10/RR1K6 w - - 0 1")))
                .containsExactlyInAnyOrder("a1a10", "b1b10");
    }

    @Test
    void stalemateIsNoWin() {
        assertThat(accepted(solving(2, "9k/7K2/10/10/10/10/10/8Q1/10/10 w - - 0 1")))
                .contains("i3i9")
                .doesNotContain("i3i8");
    }

    @Test
    void everyDefenceLastsAsLongAsAnyCould() {
        ForcedWins wins = new ForcedWins(VASARELY.newProver(50_000_000));
        List<Puzzle> puzzles = Puzzle.shippedWith(VASARELY).stream()
                .filter(puzzle -> puzzle.turns() == 3)
                .limit(10)
                .toList();
        boolean choiceMattered = false;
        for (Puzzle puzzle : puzzles) {
            Solving solving = Solving.of(puzzle, VASARELY, List.of());
            GameRecord after = solving.game().play(solving.solution().get(0));
            assertThat(wins.length(after.play(solving.defence(after)).position(), 2))
                    .hasValue(2);
            choiceMattered |= after.legalActions().stream()
                    .anyMatch(action ->
                            wins.length(after.position().play(action), 1).isPresent());
        }
        assertThat(choiceMattered).isTrue();
    }
}
