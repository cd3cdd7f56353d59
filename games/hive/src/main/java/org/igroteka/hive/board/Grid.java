package org.igroteka.hive.board;

/**
 * The table, wrapped into 32 by 32 cells. A hive spans at most 28, so it never meets itself, however far it drifts.
 * Directions run clockwise from east, and a set of them is a ring of six bits.
 */
public final class Grid {
    public static final int WIDTH = 32;
    public static final int CELLS = WIDTH * WIDTH;
    public static final int WRAP = CELLS - 1;
    public static final int DIRECTIONS = 6;
    public static final int FULL_RING = 0b111111;

    // Over two turns long, so that callers may add to a direction without wrapping it, and a mask replaces the bounds
    // check.
    private static final int[] STEPS = {1, 32, 31, -1, -32, -31, 1, 32, 31, -1, -32, -31, 1, 32, 31, -1};

    private Grid() {}

    /** The cell at axial coordinates: east is q + 1, south-east is r + 1. */
    public static int cell(int q, int r) {
        return (q + r * WIDTH) & WRAP;
    }

    /** The next cell in a direction from 0 to 11. */
    public static int neighbour(int cell, int direction) {
        return (cell + STEPS[direction & (STEPS.length - 1)]) & WRAP;
    }

    /** The direction from a cell to its neighbour, or -1 if they do not touch. */
    public static int direction(int from, int to) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (neighbour(from, direction) == to) {
                return direction;
            }
        }
        return -1;
    }

    public static int opposite(int direction) {
        return direction < 3 ? direction + 3 : direction - 3;
    }

    /** The lowest member of a set of directions or pieces. */
    public static int first(int set) {
        return Integer.numberOfTrailingZeros(set);
    }
}
