package org.igroteka.dao.eval;

import org.igroteka.dao.board.Cells;

/** The cells within each distance of each place where a giant can stand. */
final class Discs {
    static final int MAX_RADIUS = 11;

    private static final int RADII = MAX_RADIUS + 1;
    private static final long[] CELLS = new long[Cells.LIMIT * RADII * Cells.LATTICES];

    static {
        for (int giant = 0; giant < Cells.LIMIT; giant++) {
            for (int cell = 0; Cells.fitsGiant(giant) && cell < Cells.LIMIT; cell++) {
                for (int radius = Cells.distanceToGiant(cell, giant); radius <= MAX_RADIUS; radius++) {
                    int lattice = Cells.lattice(cell);
                    CELLS[index(giant, radius, lattice)] |= 1L << cell & Cells.onBoard(lattice);
                }
            }
        }
    }

    private Discs() {}

    static long around(int giant, int radius, int lattice) {
        return CELLS[index(giant, radius, lattice)];
    }

    private static int index(int giant, int radius, int lattice) {
        return (giant * RADII + radius) * Cells.LATTICES + lattice;
    }
}
