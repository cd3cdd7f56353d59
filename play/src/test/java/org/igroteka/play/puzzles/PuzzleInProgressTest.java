package org.igroteka.play.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;

class PuzzleInProgressTest {
    private static final Catalogue GAMES = Catalogue.of(Vasarely.game());
    private static final List<Puzzle> WINS_IN_THREE = Puzzle.shippedWith(Vasarely.game()).stream()
            .filter(puzzle -> puzzle.aim() == Puzzle.Aim.WIN && puzzle.turns() == 3)
            .limit(10)
            .toList();

    private static PuzzleInProgress after(Puzzle puzzle, List<String> line) {
        return new PuzzleInProgress(puzzle, line, GAMES);
    }

    private static List<String> accepted(int turns, String position) {
        Puzzle puzzle = new Puzzle(1000, turns, "vasarely", position, Puzzle.Aim.WIN, List.of());
        return puzzle.start(Vasarely.game()).legalActions().stream()
                .map(Action::notation)
                .filter(turn -> after(puzzle, List.of()).play(turn).right())
                .toList();
    }

    @Test
    void everyWinAsFastIsAcceptedAndNoSlowerOne() {
        assertThat(accepted(1, "9k/8pp/10/10/10/10/10/10/10/RR1K6 w - - 0 1"))
                .containsExactlyInAnyOrder("a1a10", "b1b10");
    }

    @Test
    void stalemateIsNoWin() {
        assertThat(accepted(2, "9k/7K2/10/10/10/10/10/8Q1/10/10 w - - 0 1"))
                .contains("i3i9")
                .doesNotContain("i3i8");
    }

    @Test
    void everyDefenceLastsAsLongAsAnyCould() {
        ForcedWins wins = new ForcedWins(GAMES.provers(Vasarely.game()).create(50_000_000));
        boolean choiceMattered = false;
        for (Puzzle puzzle : WINS_IN_THREE) {
            String turn = after(puzzle, List.of()).solution().get(0);
            String answer = after(puzzle, List.of()).play(turn).answer();
            GameRecord game = GameRecord.from(puzzle.start(Vasarely.game())).play(turn);
            assertThat(wins.length(game.play(answer).position(), 2)).hasValue(2);
            choiceMattered |= game.legalActions().stream()
                    .anyMatch(action ->
                            wins.length(game.position().play(action), 1).isPresent());
        }
        assertThat(choiceMattered).isTrue();
    }

    @Test
    void aPuzzleIsDefendedUntilItIsWon() {
        Puzzle puzzle = WINS_IN_THREE.get(0);
        List<String> solution = after(puzzle, List.of()).solution();
        for (int played = 0; played < solution.size(); played += 2) {
            PuzzleInProgress solving = after(puzzle, solution.subList(0, played));
            PuzzleInProgress.Reply reply = solving.play(solution.get(played));
            assertThat(reply.right()).isTrue();
            assertThat(reply.answer() == null).isEqualTo(played == solution.size() - 1);
            assertThat(solving.play(solving.hint().action()).right()).isTrue();
        }
        for (List<String> line : List.of(solution.subList(0, 1), solution)) {
            assertThatThrownBy(() -> after(puzzle, line)).isInstanceOf(InputException.class);
        }
    }
}
