package org.igroteka.dao.tactics;

import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Moves;

/** Finds, without fail, a way to win with what is left of the present turn. */
public final class WinsInOne {
    private final Holds holds;
    private final int[][] moves = new int[Board.MOVES_IN_A_TURN][Moves.MAX];

    public WinsInOne() {
        this(new Holds());
    }

    WinsInOne(Holds holds) {
        this.holds = holds;
    }

    /** The winning turn in a game that is not over, or {@link Actions#NO_TURN}. */
    public long find(Board board) {
        if (!board.ridersToAct()) {
            return board.airborne() > 0 ? Actions.NO_TURN : forGiants(board);
        }
        long turn = holds.wholeTurn(board, Holds.EVERY_GIANT);
        return turn != Actions.NO_TURN || board.rules().heldThrow() ? turn : leavingNoAction(board);
    }

    /** The step that wins from the start of a giants' turn, or {@link Actions#NO_TURN}. */
    public static long forGiants(Board board) {
        for (int i = 0; i < Board.GIANTS; i++) {
            int giant = board.giant(i);
            int to = Moves.winningStep(board, giant);
            if (to != Cells.NONE && !board.isHeld(giant)) {
                return Actions.giantStep(giant, to);
            }
        }
        return Actions.NO_TURN;
    }

    /** A giant that is boxed in need not be held: with nobody to throw, it has no action. */
    private long leavingNoAction(Board board) {
        int boxedIn = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            boxedIn |= Moves.isBoxedIn(board, board.giant(i)) ? 1 << i : 0;
        }
        return boxedIn == 0 ? Actions.NO_TURN : leavingNoAction(board, boxedIn);
    }

    private long leavingNoAction(Board board, int boxedIn) {
        int[] list = moves[board.movesMade()];
        int count = leastMovesNeeded(board, boxedIn) > Board.MOVES_IN_A_TURN - board.movesMade()
                ? 0
                : Moves.generate(board, list);
        for (int i = 0; i < count; i++) {
            long undo = board.make(list[i]);
            long rest = board.ridersToAct() ? leavingNoAction(board, boxedIn) : Actions.NO_TURN;
            boolean wins = rest != Actions.NO_TURN || Moves.ridersHaveWon(board);
            board.unmake(list[i], undo);
            if (wins) {
                return Actions.prepend(list[i], rest);
            }
        }
        return Actions.NO_TURN;
    }

    private static int leastMovesNeeded(Board board, int boxedIn) {
        int toFill = 0;
        int toFillOrClear = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            int load = board.load(board.giant(i));
            if ((boxedIn >> i & 1) == 0) {
                toFill += Board.HOLDING_RIDERS - load;
            } else {
                toFillOrClear = Math.max(toFillOrClear, Math.min(load, Board.HOLDING_RIDERS - load));
            }
        }
        return Math.max(toFill, toFillOrClear);
    }
}
