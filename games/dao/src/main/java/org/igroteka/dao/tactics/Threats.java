package org.igroteka.dao.tactics;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Moves;

/** Sets of giants, as a bit for each index. */
public final class Threats {
    private Threats() {}

    public static int held(Board board) {
        int giants = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            giants |= board.isHeld(board.giant(i)) ? 1 << i : 0;
        }
        return giants;
    }

    /** The giants that will win with their next step unless they are held. */
    public static int atTheGate(Board board) {
        int giants = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            giants |= Moves.winningStep(board, board.giant(i)) != Cells.NONE ? 1 << i : 0;
        }
        return giants;
    }

    /** The giants that are no more than so many steps from the capital. */
    static int within(Board board, int steps) {
        int giants = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            giants |= board.rules().layout().stepsToCapital(board.giant(i)) <= steps ? 1 << i : 0;
        }
        return giants;
    }

    public static long cellsOf(Board board, int giants, int lattice) {
        long cells = 0;
        for (int rest = giants; rest != 0; rest &= rest - 1) {
            cells |= Cells.body(board.giant(Integer.numberOfTrailingZeros(rest)), lattice);
        }
        return cells;
    }
}
