package org.igroteka.dao.board;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Turn;

/**
 * Actions and turns as numbers. An action is its kind (3 bits), the cell that it leaves (8) and the cell that it reaches
 * (8), from the top, and is never 0. A turn is up to three actions in a {@code long}, the first lowest.
 */
public final class Actions {
    public static final int GIANT_STEP = 1;
    public static final int THROW = 2;
    public static final int LANDING = 3;
    public static final int RIDER_MOVE = 4;

    /** The turn with no action yet. */
    public static final long NO_TURN = 0;

    private static final int BITS = 19;

    private Actions() {}

    public static int giantStep(int from, int to) {
        return GIANT_STEP << 16 | from << 8 | to;
    }

    public static int throwing(int cell) {
        return THROW << 16 | cell << 8 | Cells.NONE;
    }

    public static int landing(int cell) {
        return LANDING << 16 | Cells.NONE << 8 | cell;
    }

    public static int riderMove(int from, int to) {
        return RIDER_MOVE << 16 | from << 8 | to;
    }

    public static int kind(int action) {
        return action >>> 16;
    }

    public static int from(int action) {
        return action >>> 8 & 0xff;
    }

    public static int to(int action) {
        return action & 0xff;
    }

    /** Whether a rider's move is a jump and not a step. */
    public static boolean isJump(int riderMove) {
        return Cells.lattice(from(riderMove)) == Cells.lattice(to(riderMove));
    }

    public static String notation(int action) {
        return switch (kind(action)) {
            case GIANT_STEP -> "G" + Cells.name(from(action)) + "-" + Cells.name(to(action));
            case THROW -> "x" + Cells.name(from(action));
            case LANDING -> "@" + Cells.name(to(action));
            default -> Cells.name(from(action)) + "-" + Cells.name(to(action));
        };
    }

    public static int length(long turn) {
        return (Long.SIZE - Long.numberOfLeadingZeros(turn) + BITS - 1) / BITS;
    }

    public static long append(long turn, int action) {
        return turn | (long) action << (BITS * length(turn));
    }

    public static long prepend(int action, long turn) {
        return turn << BITS | action;
    }

    /** A turn's action by its place from 0, or 0 past its end. */
    public static int at(long turn, int index) {
        return (int) (turn >>> (BITS * index)) & ((1 << BITS) - 1);
    }

    public static Turn toTurn(long turn) {
        List<Action> actions = new ArrayList<>();
        for (int i = 0; i < length(turn); i++) {
            actions.add(new Action(notation(at(turn, i))));
        }
        return new Turn(actions);
    }
}
