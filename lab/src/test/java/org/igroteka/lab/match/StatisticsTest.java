package org.igroteka.lab.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void theIntervalComesFromTheSpreadOfPairs() {
        // The mean is 0.6 and the variance 0.0775, so 100 pairs give 0.6 ± 1.96 × 0.02784.
        Elo elo = Elo.of(0.6, new Pairs(5, 15, 35, 25, 20));
        assertThat(elo).hasToString("+70 [+32, +111]");
    }

    @Test
    void aCleanSweepStillHasALowerBound() {
        // Winning 50 pairs of 50 has a chance of 2.5% when each is won with probability 0.9289.
        assertThat(Elo.of(1, new Pairs(0, 0, 0, 0, 50))).hasToString("+inf [+446, +inf]");
        assertThat(Elo.of(0, new Pairs(50, 0, 0, 0, 0))).hasToString("-inf [-inf, -446]");
    }

    @Test
    void pairsThatAllSplitProveNoExactEquality() {
        assertThat(Elo.of(0.5, new Pairs(0, 0, 50, 0, 0))).hasToString("0 [-25, +25]");
        assertThat(Elo.of(1, new Pairs(0, 0, 0, 0, 0))).hasToString("+inf [-inf, +inf]");
    }

    @Test
    void theRatioApproachesItsNormalApproximation() {
        Pairs pairs = new Pairs(300, 1200, 2000, 1300, 330);
        double s1 = Elo.expectedScore(5);
        double normal = pairs.total() * (s1 - 0.5) * (2 * pairs.average(s -> s) - 0.5 - s1) / (2 * pairs.variance());
        assertThat(new Sprt(0, 5).logLikelihoodRatio(pairs)).isCloseTo(normal, within(0.01));
    }

    @Test
    void aFewWinsDecideNothing() {
        assertThat(new Sprt(0, 10).logLikelihoodRatio(new Pairs(0, 0, 0, 0, 0))).isZero();
        assertThat(new Sprt(0, 10).isDecided(new Pairs(0, 0, 0, 0, 5))).isFalse();
        assertThat(new Sprt(0, 10).isDecided(new Pairs(0, 0, 0, 0, 150))).isTrue();
    }

    @Test
    void theTestErrsAboutOneTimeInTwenty() {
        Sprt sprt = new Sprt(0, 80);
        Random random = new Random(1);
        int wrong = 0;
        for (int trial = 0; trial < 600; trial++) {
            boolean stronger = trial % 2 == 0;
            double chance = Elo.expectedScore(stronger ? sprt.elo1() : sprt.elo0());
            int[] counts = new int[5];
            while (!sprt.isDecided(new Pairs(counts))) {
                counts[2 * (int) random.doubles(2).filter(roll -> roll < chance).count()]++;
            }
            wrong += (sprt.logLikelihoodRatio(new Pairs(counts)) > 0) == stronger ? 0 : 1;
        }
        assertThat(wrong).isBetween(12, 42);
    }
}
