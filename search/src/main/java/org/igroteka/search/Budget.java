package org.igroteka.search;

import java.time.Duration;
import java.util.List;
import org.igroteka.core.engine.Limits;

/** A search's limits, turned into the moments at which to stop. */
final class Budget {
    private static final long UNLIMITED = Long.MAX_VALUE;
    private static final Duration LONGEST = Duration.ofDays(365);
    private static final int EXPECTED_TURNS_LEFT = 25;
    private static final int HARD_TO_SOFT = 4;
    private static final double UNSETTLED_EXTRA = 1.6;

    private final long startNanos = System.nanoTime();
    private final int depth;
    private final long nodes;
    private final Level level;
    private final long softNanos;
    private final long hardNanos;

    Budget(Limits limits, List<Level> levels) {
        long soft = UNLIMITED;
        long hard = limits.moveTime().map(Budget::nanos).orElse(UNLIMITED);
        if (limits.clock().isPresent()) {
            Limits.Clock clock = limits.clock().get();
            long remaining = nanos(clock.remaining());
            int turns = clock.turnsToGo() > 0 ? Math.min(clock.turnsToGo(), EXPECTED_TURNS_LEFT) : EXPECTED_TURNS_LEFT;
            long share = remaining / turns + nanos(clock.increment()) * 3 / 4;
            // The next depth costs about as much as all before it, so none is begun past two thirds of the share.
            soft = share * 2 / 3;
            hard = Math.min(hard, Math.min(soft * HARD_TO_SOFT, remaining * 3 / 4));
        }
        softNanos = soft;
        hardNanos = hard;
        nodes = limits.nodes().orElse(UNLIMITED);

        int number = limits.level().orElse(0);
        boolean otherwiseLimited = limits.depth().isPresent() || nodes != UNLIMITED || hard != UNLIMITED;
        boolean fullStrength = number == 0 || (number == Limits.MAX_LEVEL && otherwiseLimited);
        level = fullStrength ? new Level(UNLIMITED, Scores.MAX_PLY, 0) : levels.get(number - 1);
        depth = Math.min(Math.min(limits.depth().orElse(Scores.MAX_PLY), level.depth()), Scores.MAX_PLY - 1);
    }

    private static long nanos(Duration time) {
        return time.isNegative() ? 0 : (time.compareTo(LONGEST) > 0 ? LONGEST : time).toNanos();
    }

    int depth() {
        return depth;
    }

    Level level() {
        return level;
    }

    boolean isTimed() {
        return hardNanos != UNLIMITED;
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }

    boolean isSpent(long nodesSoFar, int completedDepth) {
        return nodesSoFar >= nodes || (nodesSoFar >= level.nodes() && completedDepth >= Level.SAFE_DEPTH) || isLate();
    }

    boolean isLate() {
        return isTimed() && System.nanoTime() - startNanos >= hardNanos;
    }

    /** Whether a clock leaves time for another depth; more is allowed while the best turn keeps changing. */
    boolean allowsNextDepth(boolean bestTurnChanged) {
        return (double) (System.nanoTime() - startNanos) < softNanos * (bestTurnChanged ? UNSETTLED_EXTRA : 1.0);
    }
}
