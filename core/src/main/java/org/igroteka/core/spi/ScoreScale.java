package org.igroteka.core.spi;

import org.igroteka.core.engine.Score;

/**
 * What a game's scores mean for the result.
 *
 * @param centipointsPerLogit the estimate at which the odds of winning are e to 1, fitted to self-play
 */
public record ScoreScale(double centipointsPerLogit) {
    /** The points, from 0 to 1, that an estimate stands for on a scale. */
    public static double chance(double centipoints, double centipointsPerLogit) {
        return 1 / (1 + Math.exp(-centipoints / centipointsPerLogit));
    }

    /** The estimate that stands for these points, which are above 0 and below 1. */
    public Score estimate(double chance) {
        return new Score.Estimate((int) Math.round(centipointsPerLogit * Math.log(chance / (1 - chance))));
    }

    /** The points, from 0 to 1, that the side to act can expect. */
    public double winningChance(Score score) {
        if (score instanceof Score.Estimate estimate) {
            return chance(estimate.centipoints(), centipointsPerLogit);
        }
        return score instanceof Score.ForcedWin ? 1 : 0;
    }
}
