package org.igroteka.dao.tactics;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;

/** Counting arguments that rule out a win. Each errs only on the side of allowing one. */
final class Bounds {
    /** With no more giants than this to sit on, the other riders cannot be walled in, so none need ever get off. */
    private static final int HELD_FOR_GOOD = 2;

    private static final int GIANT_WIDTH = 2;
    private static final int FEWEST_TO_BOX_IN = 2;

    private Bounds() {}

    /** Whether the side to act might win within this many of its own turns, the present one included. */
    static boolean mayWin(Board board, int turns) {
        return board.ridersToAct() ? ridersMayWin(board, turns) : giantsMayWin(board, turns);
    }

    private static boolean giantsMayWin(Board board, int turns) {
        int near = Threats.within(board, board.airborne() > 0 ? turns - 1 : turns);
        boolean stopped = !board.rules().heldThrow()
                && Integer.bitCount(near) <= HELD_FOR_GOOD
                && (near & ~Threats.held(board)) == 0;
        return near != 0 && !stopped;
    }

    private static boolean ridersMayWin(Board board, int turns) {
        return movesToStopGiants(board, turns - 1) <= turns * Board.MOVES_IN_A_TURN - board.movesMade();
    }

    /** No action of the giants adds to a load, so each bare cell costs a move, unless its giant gets boxed in. */
    private static int movesToStopGiants(Board board, int giantSteps) {
        int moves = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            int giant = board.giant(i);
            moves += mayBeBoxedIn(board, giant, giantSteps) ? 0 : Board.HOLDING_RIDERS - board.load(giant);
        }
        return moves;
    }

    private static boolean mayBeBoxedIn(Board board, int giant, int giantSteps) {
        int close = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            int other = board.giant(i);
            int apart = Math.max(
                    Math.abs(Cells.file(other) - Cells.file(giant)), Math.abs(Cells.rank(other) - Cells.rank(giant)));
            close += other != giant && apart <= GIANT_WIDTH + giantSteps ? 1 : 0;
        }
        return close >= FEWEST_TO_BOX_IN;
    }
}
