package org.igroteka.hive.board;

/**
 * A move packed into 22 bits: the destination (10), the origin or the kind placed (10), and whether it is a movement, a
 * placement or a pass (2). It names no piece, so it suits every position that differs only in its pieces' numbers.
 */
public final class Moves {
    public static final int NONE = 0;
    /** More than any position has. */
    public static final int MAX = 1024;

    private static final int CELL_BITS = 10;
    private static final int MOVEMENT = 1 << (2 * CELL_BITS);
    private static final int PLACEMENT = 2 << (2 * CELL_BITS);

    public static final int PASS = MOVEMENT | PLACEMENT;

    private Moves() {}

    public static int movement(int from, int to) {
        return MOVEMENT | from << CELL_BITS | to;
    }

    public static int placement(int kind, int to) {
        return PLACEMENT | kind << CELL_BITS | to;
    }

    public static boolean isMovement(int move) {
        return (move & PASS) == MOVEMENT;
    }

    public static boolean isPlacement(int move) {
        return (move & PASS) == PLACEMENT;
    }

    public static int to(int move) {
        return move & Grid.WRAP;
    }

    public static int from(int move) {
        return move >> CELL_BITS & Grid.WRAP;
    }

    public static int kindPlaced(int move) {
        return from(move);
    }
}
