package org.igroteka.lab.train;

import java.util.HashMap;
import java.util.Map;
import org.igroteka.core.spi.ScoreScale;

/** Finds the scale at which a search's estimates best predict the results of its games. */
final class ChanceFit {
    private static final int SMALLEST = 20;
    private static final int LARGEST = 3_000;
    private static final double STEP = 1.02;
    /** Beyond this a score stands for a likely win, and is on no scale. */
    private static final int LARGEST_ESTIMATE = 1_400;

    private record Results(int positions, double points) {}

    private final Map<Integer, Results> byEstimate = new HashMap<>();

    void add(int centipoints, double result) {
        if (Math.abs(centipoints) > LARGEST_ESTIMATE) {
            return;
        }
        byEstimate.merge(
                centipoints,
                new Results(1, result),
                (a, b) -> new Results(a.positions() + b.positions(), a.points() + b.points()));
    }

    long centipointsPerLogit() {
        double best = SMALLEST;
        for (double scale = SMALLEST; scale <= LARGEST; scale *= STEP) {
            best = squaredError(scale) < squaredError(best) ? scale : best;
        }
        return Math.round(best);
    }

    /** Less a constant that no scale changes. */
    private double squaredError(double scale) {
        double error = 0;
        for (Map.Entry<Integer, Results> entry : byEstimate.entrySet()) {
            double chance = ScoreScale.chance(entry.getKey(), scale);
            error += chance
                    * (chance * entry.getValue().positions()
                            - 2 * entry.getValue().points());
        }
        return error;
    }
}
