package org.igroteka.vasarely.engine;

import org.igroteka.search.model.Margin;

/** The numbers that {@code igroteka lab tune} tunes, each with its step. Most are in centipoints. */
public enum Margins implements Margin {
    /** For each ply left. */
    REVERSE_FUTILITY(70, 20),
    /** For each ply left. */
    RAZORING(298, 70),
    /** The lead over beta that reduces a null move by one ply more. */
    NULL_MOVE_LEAD(173, 60),
    /** In tenths of a move: how many are tried at any depth. */
    LATE_MOVES(92, 25),
    /** In hundredths of a move, for each square of the depth. */
    LATE_MOVES_BY_DEPTH(174, 45),
    FUTILITY_BASE(36, 25),
    /** For each ply left. */
    FUTILITY(87, 25),
    /** For each ply left, how bad a history prunes a quiet move. */
    HISTORY(3_040, 1_300),
    /** For each square of the depth, what a quiet move may lose. */
    QUIET_EXCHANGE(12, 6),
    /** For each ply left, what a capture may lose. */
    NOISY_EXCHANGE(127, 30),
    /** In hundredths of a ply. */
    REDUCTION_BASE(89, 30),
    /** In hundredths of a ply, by the logarithms of the depth and the move's number. */
    REDUCTION_RATE(55, 10),
    /** In hundredths of a ply, for each 10,000 of history. */
    REDUCTION_BY_HISTORY(134, 40),
    /** What a capture may gain besides its victim. */
    DELTA(135, 60);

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
