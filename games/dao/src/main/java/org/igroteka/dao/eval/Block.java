package org.igroteka.dao.eval;

/** A block of the network's features, of which one is on at a time. An index past either end counts as that end. */
record Block(int offset, int rows, int columns) {
    /** The table that comes next in the numbering. */
    Block then(int rows, int columns) {
        return new Block(end(), rows, columns);
    }

    int end() {
        return offset + rows * columns;
    }

    int at(int row, int column) {
        return offset + Math.min(row, rows - 1) * columns + Math.max(0, Math.min(column, columns - 1));
    }
}
