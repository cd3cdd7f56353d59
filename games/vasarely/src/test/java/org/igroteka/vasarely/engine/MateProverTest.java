package org.igroteka.vasarely.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.vasarely.Diagrams.listed;

import java.util.Optional;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Prover;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MateProverTest {
    private final Prover prover = new MateProver(10_000_000);

    /** Each position and every one a move away, for either question, against plain minimax on public positions. */
    @ParameterizedTest
    @CsvSource({
        "Kc8 ka10 Rj1, w",
        "Kc8 ka10 Rj1, w - - 97 60",
        "Kc8 ka10 Rj1, w - - 98 60",
        "Kc8 ka10 Pb8 Pc9 pj3, w",
        "Kc8 ka9 Hb7 Nd8 pj5, b",
        "Kj1 Pi2 Pj2 Ne5 kj10 ra9, w"
    })
    void agreesWithBruteForce(String pieces, String fields) {
        Position start = listed(pieces, fields);
        check(start, 2);
        start.legalActions().forEach(action -> check(start.play(action), 1));
    }

    private void check(Position position, int turns) {
        if (position.outcome().isPresent()) {
            return;
        }
        Side side = position.toAct();
        Optional<Turn> win = prover.winningTurn(position, turns);
        assertThat(win.isPresent()).as(position.text()).isEqualTo(wins(position, side, turns));
        win.ifPresent(turn -> assertThat(wins(position.play(turn.notation()), side, turns - 1))
                .isTrue());

        Optional<Turn> defence = prover.defence(position, turns);
        assertThat(defence.isEmpty()).as(position.text()).isEqualTo(wins(position, side.opponent(), turns));
        defence.ifPresent(turn -> assertThat(wins(position.play(turn.notation()), side.opponent(), turns))
                .isFalse());
    }

    private static boolean wins(Position position, Side side, int turns) {
        if (position.outcome().isPresent() || turns == 0) {
            return position.outcome().map(end -> end.isWinFor(side)).orElse(false);
        }
        return position.toAct() == side
                ? position.legalActions().stream().anyMatch(action -> wins(position.play(action), side, turns - 1))
                : position.legalActions().stream().allMatch(action -> wins(position.play(action), side, turns));
    }

    @Test
    void aMateMustComeBeforeTheFiftyMoveDraw() {
        assertThat(prover.winningTurn(listed("Kc8 ka10 Rj1", "w"), 1)).isEmpty();
        assertThat(prover.winningTurn(listed("Kc8 ka10 Rj1", "w - - 97 60"), 2)).isPresent();
        assertThat(prover.winningTurn(listed("Kc8 ka10 Rj1", "w - - 98 60"), 2)).isEmpty();
    }

    @Test
    void givesUpAtItsBudget() {
        assertThatThrownBy(
                        () -> new MateProver(1_000).winningTurn(Vasarely.game().start(), 4))
                .isInstanceOf(Prover.GaveUp.class);
    }
}
