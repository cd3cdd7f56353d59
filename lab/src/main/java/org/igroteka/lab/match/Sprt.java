package org.igroteka.lab.match;

import org.igroteka.core.InputException;

/**
 * A sequential probability ratio test of whether the first engine's lead is {@code elo0} (H0) or {@code elo1} (H1). It
 * is the generalised test: each hypothesis is the likeliest pentanomial that has its expected score.
 */
public record Sprt(double elo0, double elo1) {
    /** The chance of accepting either hypothesis when the other is true. */
    private static final double ERROR_RATE = 0.05;

    /** The log-likelihood ratio at which H1 is accepted; at its negative, H0 is. */
    static final double BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

    private static final double UNSEEN_PAIR = 1e-3;
    private static final int BISECTIONS = 60;
    private static final int MAX_ELO = 1_000;

    public Sprt {
        if (!(-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO)) {
            throw new InputException(
                    "out-of-range", "elo0 must be less than elo1, and both within " + MAX_ELO + " of 0");
        }
    }

    double logLikelihoodRatio(Pairs pairs) {
        Pairs possible = pairs.withAtLeast(UNSEEN_PAIR);
        return pairs.total() * (misfit(possible, Elo.expectedScore(elo0)) - misfit(possible, Elo.expectedScore(elo1)));
    }

    boolean isDecided(Pairs pairs) {
        return Math.abs(logLikelihoodRatio(pairs)) >= BOUND;
    }

    /**
     * The log-likelihood that each pair loses when the expected score is held to this mean. The likeliest such
     * distribution divides each observed frequency by 1 + tilt × (score − mean), for the one tilt that gives the mean.
     */
    private static double misfit(Pairs pairs, double mean) {
        double low = -1 / (1 - mean);
        double high = 1 / mean;
        for (int i = 0; i < BISECTIONS; i++) {
            double tilt = (low + high) / 2;
            if (pairs.average(score -> (score - mean) / (1 + tilt * (score - mean))) > 0) {
                low = tilt;
            } else {
                high = tilt;
            }
        }
        double tilt = (low + high) / 2;
        return pairs.average(score -> Math.log1p(tilt * (score - mean)));
    }
}
