package org.igroteka.dao.evaluation;

import org.igroteka.search.model.Parameters;
import org.igroteka.search.model.Weights;

/** A table of weights, which the weights file explains. An index past either end counts as that end. */
record Table(int offset, int rows, int columns) {
    static final String FILE_NAME = "dao-weights.txt";
    static final Weights WEIGHTS = new Weights(Parameters.read(FILE_NAME, Table.class::getResourceAsStream));

    /** The file's second half repeats its first, with what to add when the riders are to act. */
    static final int HALF = WEIGHTS.values().length / 2;

    static Table named(String name, int rows, int columns) {
        int offset = WEIGHTS.offset(name, rows * columns);
        if (WEIGHTS.offset("riders-to-act." + name, rows * columns) != offset + HALF) {
            throw new IllegalArgumentException("the two halves of " + FILE_NAME + " differ in order at " + name);
        }
        return new Table(offset, rows, columns);
    }

    int at(int row, int column) {
        return offset + Math.min(row, rows - 1) * columns + Math.max(0, Math.min(column, columns - 1));
    }
}
