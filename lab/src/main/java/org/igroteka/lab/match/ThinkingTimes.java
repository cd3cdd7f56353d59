package org.igroteka.lab.match;

import java.time.Duration;

/** How long each entrant really took over its moves, which shows whether both kept to one limit. */
final class ThinkingTimes {
    private final long[] nanos = new long[2];
    private final long[] moves = new long[2];

    void add(int entrant, Duration spent) {
        nanos[entrant] += spent.toNanos();
        moves[entrant]++;
    }

    void addAll(ThinkingTimes other) {
        for (int entrant = 0; entrant < 2; entrant++) {
            nanos[entrant] += other.nanos[entrant];
            moves[entrant] += other.moves[entrant];
        }
    }

    /** Whether both have moved. */
    boolean isComplete() {
        return moves[0] > 0 && moves[1] > 0;
    }

    double secondsPerMove(int entrant) {
        return nanos[entrant] / 1e9 / moves[entrant];
    }
}
