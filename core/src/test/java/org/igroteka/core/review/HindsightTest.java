package org.igroteka.core.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;
import org.igroteka.core.spi.ScoreScale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HindsightTest {
    private static final ScoreScale SCALE = new ScoreScale(200);
    private static final Score EVEN = SCALE.estimate(0.5);
    private static final Score LOST = new Score.ForcedLoss(1);

    private static EngineLine line(Score score, String turn) {
        return new EngineLine(score, List.of(Turn.of(new Action(turn))));
    }

    /** A turn of the first side's that has been through every stage. */
    private static Hindsight.Entry searched(Score played, Score rival, Score rivalOnTrial) {
        Finding.Best best = new Finding.Best(line(rival, "rival"), false);
        Finding.Duel duel = new Finding.Duel(line(played, "played"), best.line());
        return new Hindsight.Entry(Side.FIRST, false, new Finding(best, best, duel, line(rivalOnTrial, "rival")));
    }

    private static Hindsight.Entry glanced(Side side, Score score, boolean agrees) {
        return new Hindsight.Entry(
                side, false, new Finding(new Finding.Best(line(score, "best"), agrees), null, null, null));
    }

    private static Hindsight.Pass pass(Score afterLast, Hindsight.Entry... turns) {
        return new Hindsight(SCALE).pass(List.of(turns), afterLast);
    }

    private static Severity severity(Score cameOfIt, Hindsight.Entry turn) {
        return pass(cameOfIt, turn).settled().get(0).severity();
    }

    @ParameterizedTest
    @CsvSource({"0.05,", "0.07, INACCURACY", "0.13, MISTAKE", "0.21, BLUNDER"})
    void theMarkFollowsTheChancesLost(double lost, Severity severity) {
        Score worse = SCALE.estimate(0.5 - lost);
        assertThat(severity(worse, searched(worse, EVEN, EVEN))).isEqualTo(severity);
    }

    @Test
    void aTurnIsNotBlamedIfItsRivalTurnsOutToLoseToo() {
        assertThat(severity(LOST, searched(LOST, EVEN, new Score.ForcedLoss(3))))
                .isNull();
    }

    @Test
    void aLostGameIsNotBlamedForEndingSooner() {
        Score hopeless = new Score.Estimate(-3_000);
        assertThat(severity(LOST, searched(LOST, hopeless, hopeless))).isNull();
        assertThat(severity(LOST, searched(LOST, EVEN, EVEN))).isEqualTo(Severity.BLUNDER);
    }

    @Test
    void whatNoSearchForesawIsCarriedBackToTheTurnThatAllowedIt() {
        Score bad = SCALE.estimate(0.1);
        Hindsight.Entry strongReply = glanced(Side.SECOND, EVEN, true);
        assertThat(pass(bad, glanced(Side.FIRST, EVEN, false), strongReply)).satisfies(pass -> {
            assertThat(pass.settled()).containsExactly(new Hindsight.Judgement(bad, bad, null));
            assertThat(pass.wanted()).containsExactly(0);
        });
        assertThat(pass(bad, searched(EVEN, EVEN, EVEN), strongReply)
                        .settled()
                        .get(1)
                        .severity())
                .isNotNull();
    }

    @Test
    void nothingIsSettledBeforeATurnThatLacksASearch() {
        Hindsight.Pass pass =
                pass(EVEN, glanced(Side.FIRST, EVEN, true), new Hindsight.Entry(Side.SECOND, false, null));
        assertThat(pass.settled()).isEmpty();
        assertThat(pass.wanted()).containsExactly(1);
    }
}
