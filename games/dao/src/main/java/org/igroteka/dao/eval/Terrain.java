package org.igroteka.dao.eval;

import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Layout;
import org.igroteka.dao.board.Zone;

/** The board as seen from one layout's capital. */
final class Terrain {
    /** Distances from the capital's centre, in half cells, because it may lie between cells. */
    private static final int[] RING_RADII = {4, 6, 8, 10, 12, 16};

    static final int RINGS = RING_RADII.length;

    private final Layout layout;
    private final long[] rings = new long[RINGS * Cells.LATTICES];
    private final int[] entries = new int[Cells.LIMIT];
    private final int[] sidesteps = new int[Cells.LIMIT];

    Terrain(Layout layout) {
        this.layout = layout;
        Zone capital = layout.capital();
        for (int cell = 0; cell < Cells.LIMIT; cell++) {
            int file = Cells.file(cell);
            int rank = Cells.rank(cell);
            int halfSteps = Math.abs(2 * file - capital.west() - capital.east())
                    + Math.abs(2 * rank - capital.south() - capital.north());
            for (int ring = 0; ring < RINGS; ring++) {
                rings[ring * Cells.LATTICES + Cells.lattice(cell)] |= halfSteps <= RING_RADII[ring] ? 1L << cell : 0;
            }
            int entryFile = Math.max(capital.west(), Math.min(file, capital.east() - 1));
            int entryRank = Math.max(capital.south(), Math.min(rank, capital.north() - 1));
            entries[cell] = Cells.at(entryFile, entryRank);
            sidesteps[cell] = Math.min(Math.abs(file - entryFile), Math.abs(rank - entryRank));
        }
    }

    Layout layout() {
        return layout;
    }

    long ring(int ring, int lattice) {
        return rings[ring * Cells.LATTICES + lattice];
    }

    /** The nearest place in the capital for a giant. */
    int entry(int giant) {
        return entries[giant];
    }

    /** The steps that a giant needs before it faces the capital squarely. */
    int sidesteps(int giant) {
        return sidesteps[giant];
    }
}
