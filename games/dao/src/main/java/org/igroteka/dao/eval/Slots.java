package org.igroteka.dao.eval;

import java.util.Arrays;
import org.igroteka.search.network.Accumulators;

/** Takes a board's features in a fixed order. */
final class Slots {
    private final int[] features;
    private int next;

    Slots(int count) {
        features = new int[count];
    }

    void begin() {
        next = 0;
    }

    void put(Block table, int row, int column) {
        features[next++] = table.at(row, column);
    }

    void skip(int count) {
        Arrays.fill(features, next, next + count, Accumulators.NONE);
        next += count;
    }

    int[] features() {
        return features;
    }
}
