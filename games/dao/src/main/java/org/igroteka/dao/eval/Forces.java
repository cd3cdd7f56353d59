package org.igroteka.dao.eval;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;

/** What each side still has free to move: the giants that are not held, and the riders on the ground. */
final class Forces {
    private final long[] ground = new long[Cells.LATTICES];
    private final int[] loads = new int[Board.GIANTS];
    private final int[] free = new int[Board.GIANTS];
    private int freeCount;

    void count(Board board) {
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            ground[lattice] = board.riders(lattice) & ~board.covered(lattice);
        }
        freeCount = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            loads[i] = board.load(board.giant(i));
            if (loads[i] < Board.HOLDING_RIDERS) {
                free[freeCount++] = board.giant(i);
            }
        }
    }

    long ground(int lattice) {
        return ground[lattice];
    }

    int groundRidersAround(int giant, int radius) {
        int count = 0;
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            count += Long.bitCount(ground[lattice] & Discs.around(giant, radius, lattice));
        }
        return count;
    }

    /** The riders on a giant, by its index on the board. */
    int load(int index) {
        return loads[index];
    }

    int freeCount() {
        return freeCount;
    }

    /** The cell that names a free giant, by its place below {@link #freeCount}. */
    int freeGiant(int place) {
        return free[place];
    }
}
