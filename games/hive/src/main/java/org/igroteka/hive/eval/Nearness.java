package org.igroteka.hive.eval;

import java.util.Arrays;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Pieces;

/** Where a cell lies from a queen. Cells that a rotation or a reflection about the queen swaps are alike. */
public final class Nearness {
    public static final int SAME = 0;
    public static final int BESIDE = 1;
    private static final int TWO_IN_LINE = 2;
    private static final int TWO_ASKEW = 3;
    private static final int THREE_IN_LINE = 4;
    private static final int THREE_ASKEW = 5;
    private static final int FOUR = 6;
    private static final int FAR = 7;
    static final int CLASSES = 8;
    /** The same cell, beside, two away, and further. */
    public static final int COARSE_CLASSES = 4;

    /** In place of a queen's cell while it is in hand. It indexes the table's second half, where all is far. */
    private static final int NO_QUEEN = Grid.CELLS;

    private static final int RADIUS = 4;
    private static final byte[] COARSE = {0, 1, 2, 2, 3, 3, 3, 3};
    private static final byte[] BY_OFFSET = new byte[2 * Grid.CELLS];

    static {
        Arrays.fill(BY_OFFSET, (byte) FAR);
        for (int q = -RADIUS; q <= RADIUS; q++) {
            for (int r = -RADIUS; r <= RADIUS; r++) {
                boolean inLine = q == 0 || r == 0 || q + r == 0;
                BY_OFFSET[Grid.cell(q, r)] = (byte)
                        switch ((Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2) {
                            case 0 -> SAME;
                            case 1 -> BESIDE;
                            case 2 -> inLine ? TWO_IN_LINE : TWO_ASKEW;
                            case 3 -> inLine ? THREE_IN_LINE : THREE_ASKEW;
                            case 4 -> FOUR;
                            default -> FAR;
                        };
            }
        }
    }

    private Nearness() {}

    /** What the other methods take for a colour's queen. */
    public static int queen(Board board, int colour) {
        return board.hasQueenDown(colour) ? board.cellOf(Pieces.queen(colour)) : NO_QUEEN;
    }

    public static int of(int cell, int queen) {
        return BY_OFFSET[((cell - queen) & Grid.WRAP) | (queen & NO_QUEEN)];
    }

    public static int coarse(int cell, int queen) {
        return COARSE[of(cell, queen) & (CLASSES - 1)];
    }
}
