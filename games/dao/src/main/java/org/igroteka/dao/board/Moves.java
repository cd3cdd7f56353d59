package org.igroteka.dao.board;

import static org.igroteka.dao.board.Cells.ALONG_FILE;
import static org.igroteka.dao.board.Cells.ALONG_RANK;
import static org.igroteka.dao.board.Cells.LATTICES;

/**
 * The legal actions of a board.
 *
 * <p>A riders' turn is never cut short for want of a move: two riders cannot wall in the other twenty-three.
 */
public final class Moves {
    /** No position has more actions: a rider has four steps and at most 48 other cells in its lattice. */
    public static final int MAX = Board.RIDERS * (Cells.DIRECTIONS + 48);

    private Moves() {}

    /** Writes the legal actions from the start of an array, and returns their number. */
    public static int generate(Board board, int[] out) {
        if (board.capitalTaken() || board.allHeld()) {
            return 0;
        }
        if (board.ridersToAct()) {
            return riderMoves(board, out);
        }
        return board.airborne() > 0 ? landings(board, out) : giantActions(board, out);
    }

    /** The number of legal actions. The array is scratch space. */
    static int count(Board board, int[] scratch) {
        if (board.capitalTaken() || board.allHeld()) {
            return 0;
        }
        if (!board.ridersToAct() && board.airborne() == 0) {
            return giantActions(board, scratch);
        }
        int count = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            count +=
                    board.ridersToAct() ? countRiderMoves(board, lattice) : Long.bitCount(landingCells(board, lattice));
        }
        return count;
    }

    /** Whether the action or turn just made has won the game for the side that made it. */
    public static boolean isWon(Board board) {
        return board.capitalTaken() || ridersHaveWon(board);
    }

    /** Whether the riders have won: every giant is held, or it is the giants' turn and they have no action. */
    public static boolean ridersHaveWon(Board board) {
        if (board.capitalTaken() || board.airborne() > 0) {
            return false;
        }
        return board.allHeld() || (!board.ridersToAct() && !giantsCanAct(board));
    }

    private static boolean giantsCanAct(Board board) {
        for (int i = 0; i < Board.GIANTS; i++) {
            int giant = board.giant(i);
            int load = board.load(giant);
            if (load == 0 ? !isBoxedIn(board, giant) : mayThrow(board, load)) {
                return true;
            }
        }
        return false;
    }

    /** Whether other giants and the board's edges leave a giant no step. */
    public static boolean isBoxedIn(Board board, int giant) {
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            if (hasRoom(board, giant, Cells.neighbour(giant, direction))) {
                return false;
            }
        }
        return true;
    }

    /** Whether a giant's step to a neighbouring cell keeps it on the board and off other giants. */
    public static boolean hasRoom(Board board, int from, int to) {
        long overlap = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            overlap |= Cells.body(to, lattice) & ~Cells.body(from, lattice) & board.covered(lattice);
        }
        return overlap == 0 && Cells.fitsGiant(to);
    }

    /** The cell to which a giant, unless it is held, can step and win, or {@link Cells#NONE}. */
    public static int winningStep(Board board, int giant) {
        Layout layout = board.rules().layout();
        if (layout.stepsToCapital(giant) == 1) {
            for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
                int to = Cells.neighbour(giant, direction);
                if (layout.stepsToCapital(to) == 0 && hasRoom(board, giant, to)) {
                    return to;
                }
            }
        }
        return Cells.NONE;
    }

    /** Whether an action that was legal elsewhere is legal here, in a game that is not over. */
    public static boolean isLegal(Board board, int action) {
        int from = Actions.from(action);
        int to = Actions.to(action);
        if (board.ridersToAct()) {
            return Actions.kind(action) == Actions.RIDER_MOVE && isLegalRiderMove(board, action);
        }
        if (board.airborne() > 0) {
            return Actions.kind(action) == Actions.LANDING && (landingCells(board, Cells.lattice(to)) & 1L << to) != 0;
        }
        if (!board.isCovered(from)) {
            return false;
        }
        int giant = board.giantUnder(from);
        return Actions.kind(action) == Actions.THROW
                ? board.hasRider(from) && mayThrow(board, board.load(giant))
                : Actions.kind(action) == Actions.GIANT_STEP
                        && giant == from
                        && !board.isHeld(giant)
                        && hasRoom(board, from, to);
    }

    private static boolean isLegalRiderMove(Board board, int move) {
        int from = Actions.from(move);
        int to = Actions.to(move);
        int lattice = Cells.lattice(from);
        return (board.unmoved(lattice) & 1L << from) != 0
                && !board.hasRider(to)
                && (!Actions.isJump(move)
                        || (mayJump(board) && (Jumps.reach(board, lattice, 1L << from) & 1L << to) != 0));
    }

    public static long landingCells(Board board, int lattice) {
        return board.rules().layout().countryCells(lattice) & ~board.riders(lattice) & ~board.covered(lattice);
    }

    /** Whether the next rider may jump as well as step. */
    public static boolean mayJump(Board board) {
        return board.movesMade() == 0 || !board.rules().singleJump();
    }

    public static boolean mayThrow(Board board, int load) {
        return load < Board.HOLDING_RIDERS || board.rules().heldThrow();
    }

    private static int giantActions(Board board, int[] out) {
        int count = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            int giant = board.giant(i);
            int load = board.load(giant);
            for (int direction = 0; load < Board.HOLDING_RIDERS && direction < Cells.DIRECTIONS; direction++) {
                int to = Cells.neighbour(giant, direction);
                if (hasRoom(board, giant, to)) {
                    out[count++] = Actions.giantStep(giant, to);
                }
            }
            for (int lattice = 0; mayThrow(board, load) && lattice < LATTICES; lattice++) {
                long rider = board.riders(lattice) & Cells.body(giant, lattice);
                if (rider != 0) {
                    out[count++] = Actions.throwing(Cells.first(lattice, rider));
                }
            }
        }
        return count;
    }

    private static int landings(Board board, int[] out) {
        int count = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            for (long cells = landingCells(board, lattice); cells != 0; cells &= cells - 1) {
                out[count++] = Actions.landing(Cells.first(lattice, cells));
            }
        }
        return count;
    }

    private static int riderMoves(Board board, int[] out) {
        boolean mayJump = mayJump(board);
        int count = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            for (long riders = board.unmoved(lattice); riders != 0; riders &= riders - 1) {
                int from = Cells.first(lattice, riders);
                for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
                    int to = Cells.neighbour(from, direction);
                    if (to != Cells.NONE && !board.hasRider(to)) {
                        out[count++] = Actions.riderMove(from, to);
                    }
                }
                long targets = mayJump ? Jumps.reach(board, lattice, 1L << from) : 0;
                for (; targets != 0; targets &= targets - 1) {
                    out[count++] = Actions.riderMove(from, Cells.first(lattice, targets));
                }
            }
        }
        return count;
    }

    private static int countRiderMoves(Board board, int lattice) {
        long riders = board.unmoved(lattice);
        long beside = board.vacant(lattice ^ ALONG_RANK);
        long above = board.vacant(lattice ^ ALONG_FILE);
        int count = Long.bitCount(riders & beside)
                + Long.bitCount(((lattice & ALONG_RANK) == 0 ? riders >>> 1 : riders << 1) & beside)
                + Long.bitCount(riders & above)
                + Long.bitCount(((lattice & ALONG_FILE) == 0 ? riders >>> 8 : riders << 8) & above);
        long jumpers = mayJump(board) ? riders & Jumps.hop(board, lattice, board.vacant(lattice)) : 0;
        for (; jumpers != 0; jumpers &= jumpers - 1) {
            count += Long.bitCount(Jumps.reach(board, lattice, Long.lowestOneBit(jumpers)));
        }
        return count;
    }
}
