package org.igroteka.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.igroteka.core.engine.Score;
import org.junit.jupiter.api.Test;

class ScoresTest {
    @Test
    void forcedResultsCountTheWinnersTurns() {
        assertThat(Scores.toPublic(Scores.winAt(1))).isEqualTo(new Score.ForcedWin(1));
        assertThat(Scores.toPublic(Scores.winAt(2))).isEqualTo(new Score.ForcedWin(1));
        assertThat(Scores.toPublic(Scores.winAt(3))).isEqualTo(new Score.ForcedWin(2));
        assertThat(Scores.toPublic(Scores.lossAt(1))).isEqualTo(new Score.ForcedLoss(0));
        assertThat(Scores.toPublic(Scores.lossAt(4))).isEqualTo(new Score.ForcedLoss(2));
        assertThat(Scores.toPublic(-Scores.MAX_ESTIMATE)).isEqualTo(new Score.Estimate(-Scores.MAX_ESTIMATE));
    }
}
