package org.igroteka.dao.evaluation;

import java.util.stream.IntStream;
import org.igroteka.search.model.LinearModel;
import org.jspecify.annotations.Nullable;

/** Adds up weighted terms. Training watches the same additions, so it cannot drift from what the search sees. */
final class Tally {
    private static final int[] GIANTS_TO_ACT = Table.WEIGHTS.values();
    private static final int[] RIDERS_TO_ACT = IntStream.range(0, Table.HALF)
            .map(i -> GIANTS_TO_ACT[i] + GIANTS_TO_ACT[i + Table.HALF])
            .toArray();

    private final LinearModel.@Nullable Terms tracer;
    private int[] weights = GIANTS_TO_ACT;
    private int sum;

    /** The tracer is told each term, by its place in the first half of the weights. */
    Tally(LinearModel.@Nullable Terms tracer) {
        this.tracer = tracer;
    }

    void begin(boolean ridersToAct) {
        weights = ridersToAct ? RIDERS_TO_ACT : GIANTS_TO_ACT;
        sum = 0;
    }

    void add(Table table, int row, int column) {
        add(table, row, column, 1);
    }

    void add(Table table, int row, int column, int count) {
        int weight = table.at(row, column);
        sum += weights[weight] * count;
        if (tracer != null) {
            tracer.add(weight, (float) count);
        }
    }

    int sum() {
        return sum;
    }
}
