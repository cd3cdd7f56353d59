package org.igroteka.vasarely.board;

import static org.igroteka.vasarely.board.Pieces.COOL;
import static org.igroteka.vasarely.board.Pieces.WARM;

/** The draws that stop no piece and need no history. */
public final class Draws {
    /** Fifty moves each with no capture or Vega move. */
    public static final int QUIET_PLY_LIMIT = 100;

    private Draws() {}

    public static boolean byFiftyMoves(Board board) {
        return board.quietPlies() >= QUIET_PLY_LIMIT;
    }

    /** Besides the Oktas there is one Orion, or nothing but Rhombuses on one shade. A lone Hexagon can mate. */
    public static boolean byMaterial(Board board) {
        if (board.count(WARM, Pieces.VEGA) + board.count(COOL, Pieces.VEGA) > 0) {
            return false;
        }
        int others = board.count(WARM) + board.count(COOL) - 2;
        return others == rhombuses(board, Cells.DARK)
                || others == rhombuses(board, Cells.LIGHT)
                || (others == 1 && board.count(WARM, Pieces.ORION) + board.count(COOL, Pieces.ORION) == 1);
    }

    private static int rhombuses(Board board, int shade) {
        return Long.bitCount(board.pieces(WARM, Pieces.RHOMBUS, shade) | board.pieces(COOL, Pieces.RHOMBUS, shade));
    }
}
