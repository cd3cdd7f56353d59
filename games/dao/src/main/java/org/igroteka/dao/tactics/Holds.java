package org.igroteka.dao.tactics;

import static org.igroteka.dao.board.Cells.ALONG_FILE;
import static org.igroteka.dao.board.Cells.ALONG_RANK;
import static org.igroteka.dao.board.Cells.LATTICES;

import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Jumps;
import org.igroteka.dao.board.Moves;

/**
 * Finds how the riders, with what is left of their turn, can hold a set of giants, given as a bit for each index.
 *
 * <p>It works backwards from the giants' bare cells. A move fills at most one of them, and a move to spare helps the
 * next one in only two ways: it shifts a rider across the giants, so that another cell is the bare one, or it puts a
 * rider where a jump towards a bare cell needs one. Only the first of three moves can help more remotely than that.
 */
public final class Holds {
    public static final int EVERY_GIANT = (1 << Board.GIANTS) - 1;
    public static final int MAX_PLANS = 16;

    private final long[] target = new long[LATTICES];
    private final long[] plans = new long[MAX_PLANS];
    private final long[] outcomes = new long[MAX_PLANS];
    private final int[][] moves = new int[Board.MOVES_IN_A_TURN][Moves.MAX];
    private boolean exhaustive;
    private int wanted;
    private int found;
    private long movesTried;

    /**
     * Quickly finds up to so many ways, and returns their number. It may miss one that begins with a remote move. A plan
     * stops once the giants are held, so it may leave the turn unfinished.
     */
    public int plan(Board board, int giants, int limit) {
        return solve(board, giants, limit, false);
    }

    public long planAt(int index) {
        return plans[index];
    }

    /** The whole rest of a turn that leaves the giants held, or {@link Actions#NO_TURN} if there is none at all. */
    public long wholeTurn(Board board, int giants) {
        return solve(board, giants, 1, true) > 0 ? plans[0] : Actions.NO_TURN;
    }

    /** A running count, as a measure of work. */
    long movesTried() {
        return movesTried;
    }

    private int solve(Board board, int giants, int limit, boolean exhaustively) {
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            target[lattice] = Threats.cellsOf(board, giants, lattice);
        }
        exhaustive = exhaustively;
        wanted = limit;
        found = 0;
        search(board, Actions.NO_TURN);
        return found;
    }

    private void search(Board board, long turn) {
        int bare = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            bare += Long.bitCount(bareCells(board, lattice));
        }
        int movesLeft = board.ridersToAct() ? Board.MOVES_IN_A_TURN - board.movesMade() : 0;
        if (bare == 0 && (movesLeft == 0 || !exhaustive)) {
            remember(turn, board.hash());
            return;
        }
        if (bare > movesLeft) {
            return;
        }
        int foundBefore = found;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            tryMovesTo(board, turn, lattice, bareCells(board, lattice), false);
        }
        if (found > foundBefore || bare == movesLeft) {
            return;
        }
        if (exhaustive && (movesLeft == Board.MOVES_IN_A_TURN || bare == 0)) {
            tryEveryMove(board, turn);
        } else {
            tryHelpingMoves(board, turn);
        }
    }

    private void tryHelpingMoves(Board board, long turn) {
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            tryMovesTo(board, turn, lattice, bareCells(board, lattice), true);
            long hurdles = Cells.alongRank(lattice ^ ALONG_RANK, approaches(board, lattice ^ ALONG_RANK))
                    | Cells.alongFile(lattice ^ ALONG_FILE, approaches(board, lattice ^ ALONG_FILE));
            tryMovesTo(board, turn, lattice, hurdles & board.vacant(lattice) & ~target[lattice], false);
        }
    }

    /** The bare cells of a lattice, and the vacant cells from which jumps lead to them. */
    private long approaches(Board board, int lattice) {
        long bare = bareCells(board, lattice);
        return bare | Jumps.reach(board, lattice, bare);
    }

    private void tryEveryMove(Board board, long turn) {
        int[] list = moves[board.movesMade()];
        int count = Moves.generate(board, list);
        for (int i = 0; i < count && found < wanted; i++) {
            tryMove(board, turn, list[i]);
        }
    }

    /** Tries the moves to some vacant cells by the riders on the target, or by those off it. */
    private void tryMovesTo(Board board, long turn, int lattice, long cells, boolean fromTarget) {
        for (long rest = cells; rest != 0 && found < wanted; rest &= rest - 1) {
            int to = Cells.first(lattice, rest);
            long cell = 1L << to;
            if (Moves.mayJump(board)) {
                tryMovers(board, turn, lattice, Jumps.origins(board, lattice, cell), to, fromTarget);
            }
            tryMovers(board, turn, lattice ^ ALONG_RANK, Cells.alongRank(lattice, cell), to, fromTarget);
            tryMovers(board, turn, lattice ^ ALONG_FILE, Cells.alongFile(lattice, cell), to, fromTarget);
        }
    }

    private void tryMovers(Board board, long turn, int lattice, long cells, int to, boolean fromTarget) {
        long movers = cells & board.unmoved(lattice) & (fromTarget ? target[lattice] : ~target[lattice]);
        for (; movers != 0 && found < wanted; movers &= movers - 1) {
            tryMove(board, turn, Actions.riderMove(Cells.first(lattice, movers), to));
        }
    }

    private void tryMove(Board board, long turn, int move) {
        movesTried++;
        long undo = board.make(move);
        search(board, Actions.append(turn, move));
        board.unmake(move, undo);
    }

    private long bareCells(Board board, int lattice) {
        return target[lattice] & ~board.riders(lattice);
    }

    private void remember(long plan, long outcome) {
        for (int i = 0; i < found; i++) {
            if (outcomes[i] == outcome) {
                return;
            }
        }
        outcomes[found] = outcome;
        plans[found++] = plan;
    }
}
