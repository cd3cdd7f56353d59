package org.igroteka.dao.engine;

import org.igroteka.dao.board.Board;

/**
 * How widely to look for candidate turns. The more search lies below a position, the more its choice is worth.
 *
 * @param beam the unfinished riders' turns that are carried on after each move
 * @param moves the moves that are evaluated after each of them
 * @param landings the cells that are tried for an airborne rider
 * @param riderTurns the turns that are kept for the riders
 * @param giantTurns the turns that are kept for the giants
 * @param alike how many kept turns may do the same to the giants
 */
record Breadth(int beam, int moves, int landings, int riderTurns, int giantTurns, int alike) {
    static final Breadth ROOT = new Breadth(8, 48, 6, 32, 48, 4);

    private static final Breadth[] BY_DEPTH = {
        new Breadth(1, 4, 1, 1, 4, 1),
        new Breadth(1, 8, 1, 2, 3, 1),
        new Breadth(1, 14, 1, 3, 5, 1),
        new Breadth(2, 16, 2, 4, 8, 2),
        new Breadth(3, 20, 2, 6, 10, 2),
        new Breadth(4, 24, 3, 8, 12, 2),
        new Breadth(6, 32, 4, 12, 16, 3),
    };

    /** Below the root, no more turns than this are kept. */
    static final int MOST_TURNS = 16;

    int turnsFor(Board board) {
        return board.ridersToAct() ? riderTurns : giantTurns;
    }

    static int tier(int depth) {
        return Math.max(0, Math.min(depth, BY_DEPTH.length - 1));
    }

    static Breadth ofTier(int tier) {
        return BY_DEPTH[tier];
    }
}
