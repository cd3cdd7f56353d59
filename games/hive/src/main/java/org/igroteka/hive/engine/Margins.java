package org.igroteka.hive.engine;

import org.igroteka.search.model.Margin;

/** The numbers that {@code igroteka lab tune} tunes, each with its step. Most are in centipoints. */
public enum Margins implements Margin {
    /** For each ply left. */
    REVERSE_FUTILITY(60, 20),
    FUTILITY_BASE(70, 25),
    /** For each further ply left. */
    FUTILITY(70, 25),
    /** In tenths of a move: how many are tried at any depth. */
    LATE_MOVES(50, 22),
    /** In tenths of a move, for each square of the depth. */
    LATE_MOVES_BY_DEPTH(30, 10),
    /** In hundredths of a ply. */
    REDUCTION_BASE(50, 30),
    /** In hundredths of a ply, by the logarithms of the depth and the move's number. */
    REDUCTION_RATE(45, 12);

    private final int value;
    private final int step;

    Margins(int value, int step) {
        this.value = value;
        this.step = step;
    }

    @Override
    public int value() {
        return value;
    }

    @Override
    public int step() {
        return step;
    }
}
