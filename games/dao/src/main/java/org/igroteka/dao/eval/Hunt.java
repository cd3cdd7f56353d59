package org.igroteka.dao.eval;

import org.igroteka.dao.board.Board;

/**
 * Draws the riders towards the last free giant. Self-play teaches the network little of this, since there the giant comes
 * to them; against one that keeps away they would wait for the draw.
 */
public final class Hunt {
    private static final int NEAREST_RING = 2;
    private static final int FURTHEST_RING = 4;
    private static final int PER_RIDER_AND_RING = 6;

    private final Forces forces = new Forces();

    public boolean isOn(Board board) {
        forces.count(board);
        return forces.freeCount() == 1;
    }

    /** Centipoints for the riders. */
    public int closeness(Board board) {
        if (!isOn(board)) {
            return 0;
        }
        int riders = 0;
        for (int ring = NEAREST_RING; ring <= FURTHEST_RING; ring++) {
            riders += forces.groundRidersAround(forces.freeGiant(0), ring);
        }
        return PER_RIDER_AND_RING * riders;
    }
}
