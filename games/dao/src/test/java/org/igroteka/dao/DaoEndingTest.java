package org.igroteka.dao;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.dao.Checks.DAO;
import static org.igroteka.dao.Checks.after;
import static org.igroteka.dao.Checks.assertRefused;
import static org.igroteka.dao.Checks.board;
import static org.igroteka.dao.Diagrams.giantsToMove;
import static org.igroteka.dao.Diagrams.position;
import static org.igroteka.dao.Diagrams.ridersToMove;

import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DaoEndingTest {
    private static final Outcome CAPITAL_TAKEN = new Outcome.Win(Side.FIRST, new Reason("capital-taken"));
    private static final Outcome GIANTS_HELD = new Outcome.Win(Side.SECOND, new Reason("giants-held"));

    private static final String AT_THE_GATE = """
            . . . . . . . .
            . . . . r . . .
            . . . . G G . .
            . . . . G G . .
            . . . . . . . .
            . . . . . . . .
            . . . . . . . .
            """;
    private static final String ONE_SHORT = """
            R R . R R . R R . R R .
            R R . R R . R R . R G r
            """;
    private static final String BOXED_IN = """
            R R . . . .
            R R . . . .
            G G R R R R
            G G R R R R
            """;

    @Test
    void aGiantWinsOnlyWhenWhollyInsideDao() {
        assertThat(giantsToMove(AT_THE_GATE).play("Ge4-f4").outcome()).isEmpty();
        Position won = giantsToMove(AT_THE_GATE.replace('r', '.')).play("Ge4-e5");
        assertThat(won.outcome()).contains(CAPITAL_TAKEN);
        assertThat(won.text()).endsWith(" r 1");
        assertRefused(won, "c11-c10", "game-over");
    }

    @Test
    void ridersThatTheWinningStepFlingsStayOffTheBoard() {
        Position won = giantsToMove(AT_THE_GATE).play("Ge4-e5");
        assertThat(won.outcome()).contains(CAPITAL_TAKEN);
        assertThat(won.isTurnStart()).isTrue();
        assertThat(won.legalActions()).isEmpty();
        assertThat(board(won).riders()).hasSize(24);
        assertThat(won.text()).endsWith(" g 1");
        assertThat(won.ruleset().parse(won.text())).isEqualTo(won);
    }

    @Test
    void anotherCapitalMovesTheGoal() {
        assertThat(after(position("dao:capital=f6-h8", "g 1", AT_THE_GATE), "Ge4-e5,@c3")
                        .outcome())
                .isEmpty();
        assertThat(position("dao:capital=f4-g5", "g 1", AT_THE_GATE)
                        .play("Ge4-f4")
                        .outcome())
                .contains(CAPITAL_TAKEN);
    }

    @ParameterizedTest
    @CsvSource({"dao", "dao:held-throw", "dao:single-jump"})
    void holdingAllFourWinsInMidTurnAndEndsTheTurn(String ruleset) {
        Position won = position(ruleset, "r 7", ONE_SHORT).play("l1-k1");
        assertThat(won.outcome()).contains(GIANTS_HELD);
        assertThat(won.isTurnStart()).isTrue();
        assertThat(won.text()).endsWith(" g 8");
        assertThat(won.perft(1)).isZero();
    }

    @Test
    void giantsWithNoActionLoseOnTheirTurnAndNotBefore() {
        Position ridersTurn = ridersToMove(BOXED_IN);
        assertThat(ridersTurn.outcome()).isEmpty();
        assertThat(after(ridersTurn, "a13-a12,b13-b12,c13-c12").outcome())
                .contains(new Outcome.Win(Side.SECOND, new Reason("giants-stuck")));
    }

    @Test
    void aBoxedInGiantPlaysOnWhileAnyGiantMayThrow() {
        assertThat(giantsToMove(BOXED_IN.replaceFirst("G", "R")).legalActions()).containsExactly(new Action("xa2"));
        assertThat(position("dao:held-throw", "g 1", BOXED_IN).outcome()).isEmpty();
    }

    @Test
    void aThirdOccurrenceDrawsWhateverTheRound() {
        GameRecord game = GameRecord.from(DAO.start());
        for (int i = 0; i < 2; i++) {
            game = game.play("Ga1-a2").play("e5-d5,e6-d6,e7-d7").play("Ga2-a1").play("d5-e5,d6-e6");
            assertThat(game.outcome()).isEmpty();
            game = game.play("d7-e7");
        }
        assertThat(game.outcome()).contains(new Outcome.Draw(Reason.REPETITION));
    }

    @Test
    void giantsThatSwapPlacesMakeTheSamePosition() {
        Position start = giantsToMove("G G G G\nG G G G");
        GameRecord game = GameRecord.from(start);
        List<String> steps = List.of("a1-a2", "a2-a3", "c1-b1", "b1-a1", "a3-b3", "b3-c3", "c3-c2", "c2-c1");
        for (int i = 0; i < steps.size(); i++) {
            game = game.play("G" + steps.get(i))
                    .play(i % 2 == 0 ? "a11-a10,b11-b10,c11-c10" : "a10-a11,b10-b11,c10-c11");
        }
        assertThat(game.occurrences()).isEqualTo(2);
    }

    @Test
    void theGameIsDrawnWhenRound200IsComplete() {
        String turn = "a13-a12,b13-b12,c13-c12";
        assertThat(after(position("dao", "r 199", ONE_SHORT), turn).outcome()).isEmpty();
        Position drawn = after(position("dao", "r 200", ONE_SHORT), turn);
        assertThat(drawn.outcome()).contains(new Outcome.Draw(new Reason("round-limit")));
        assertThat(drawn.perft(1)).isPositive();
        assertThat(GameRecord.from(drawn).legalActions()).isEmpty();
    }

    @Test
    void aWinInTheLastRoundComesBeforeTheDraw() {
        assertThat(position("dao", "r 200", ONE_SHORT).play("l1-k1").outcome()).contains(GIANTS_HELD);
    }
}
