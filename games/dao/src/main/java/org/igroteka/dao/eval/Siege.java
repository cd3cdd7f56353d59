package org.igroteka.dao.eval;

import static org.igroteka.dao.board.Cells.ALONG_FILE;
import static org.igroteka.dao.board.Cells.ALONG_RANK;
import static org.igroteka.dao.board.Cells.LATTICES;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Jumps;

/** How near the riders on the ground are to holding one giant, measured backwards from its bare cells. */
final class Siege {
    /** Beyond two moves, a rider within each of these distances is reckoned to need one move more than the last. */
    private static final int[] RADII = {3, 5, 7, 10};

    private final long[] inOne = new long[LATTICES];
    private final long[] inTwo = new long[LATTICES];
    private int fillable;
    private int oneMoveAway;
    private int twoMovesAway;
    private int nearby;
    private int cost;

    /** Measures a giant that has so many bare cells. */
    void measure(Board board, Forces forces, int giant, int bare) {
        findOneMoveAway(board, forces, giant);
        findTwoMovesAway(board, giant);
        oneMoveAway = count(inOne, forces);
        twoMovesAway = count(inTwo, forces);
        nearby = within(forces, giant, RADII[1]);

        int missing = bare - Math.min(fillable, oneMoveAway);
        cost = bare + missing + Math.max(0, bare - twoMovesAway);
        for (int i = 0; i < RADII.length && twoMovesAway < bare; i++) {
            cost += Math.max(0, bare - within(forces, giant, RADII[i]));
        }
    }

    private void findOneMoveAway(Board board, Forces forces, int giant) {
        fillable = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            inOne[lattice] = 0;
        }
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            long cell = Cells.body(giant, lattice) & ~board.riders(lattice);
            if (cell != 0) {
                long jumps = Jumps.origins(board, lattice, cell);
                long beside = Cells.alongRank(lattice, cell);
                long above = Cells.alongFile(lattice, cell);
                inOne[lattice] |= jumps;
                inOne[lattice ^ ALONG_RANK] |= beside;
                inOne[lattice ^ ALONG_FILE] |= above;
                long fillers = (jumps & forces.ground(lattice))
                        | (beside & forces.ground(lattice ^ ALONG_RANK))
                        | (above & forces.ground(lattice ^ ALONG_FILE));
                fillable += fillers == 0 ? 0 : 1;
            }
        }
    }

    private void findTwoMovesAway(Board board, int giant) {
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            int beside = lattice ^ ALONG_RANK;
            int above = lattice ^ ALONG_FILE;
            long steps = Cells.alongRank(beside, inOne[beside] & board.vacant(beside))
                    | Cells.alongFile(above, inOne[above] & board.vacant(above));
            long jumps = Jumps.origins(board, lattice, inOne[lattice] & board.vacant(lattice));
            // A rider that touches the giant can board where another has just shifted across it.
            inTwo[lattice] = inOne[lattice] | steps | jumps | Discs.around(giant, 1, lattice);
        }
    }

    private int within(Forces forces, int giant, int radius) {
        int count = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            count += Long.bitCount(forces.ground(lattice) & (inTwo[lattice] | Discs.around(giant, radius, lattice)));
        }
        return count;
    }

    private static int count(long[] cells, Forces forces) {
        int count = 0;
        for (int lattice = 0; lattice < LATTICES; lattice++) {
            count += Long.bitCount(cells[lattice] & forces.ground(lattice));
        }
        return count;
    }

    /** The bare cells that some rider can reach in one move. */
    int fillable() {
        return fillable;
    }

    int oneMoveAway() {
        return oneMoveAway;
    }

    /** The riders that can board in two moves or fewer. */
    int twoMovesAway() {
        return twoMovesAway;
    }

    /** The riders that are two moves away or a few cells off. */
    int nearby() {
        return nearby;
    }

    /** An estimate of the moves needed to hold the giant. */
    int cost() {
        return cost;
    }
}
