package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.SIZE;

import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** Parts of the board, as seen by a side from a cell, and the cells' coordinates without a division. */
final class Regions {
    /** The cells ahead on the same file. */
    static final int AHEAD = 0;
    /** The cells ahead on the two neighbouring files. */
    static final int FLANKS_AHEAD = 1;
    /** The rest of the two neighbouring files. */
    static final int FLANKS_BEHIND = 2;
    /** The cells round an Okta, and three more in front of them. */
    static final int ZONE = 3;

    private static final int REGIONS = 4;
    private static final long[] WORDS = new long[2 * Cells.COUNT * REGIONS * 2];
    private static final byte[] RANKS = new byte[2 * Cells.COUNT];
    private static final byte[] HALF_FILES = new byte[Cells.COUNT];
    private static final byte[] DISTANCES = new byte[Cells.COUNT * Cells.COUNT];
    private static final long[] FAR_HALVES = new long[4];
    private static final long[] CENTRES = new long[2];

    static {
        for (int cell : Cells.all()) {
            HALF_FILES[cell] = (byte) Math.min(Cells.file(cell), SIZE - 1 - Cells.file(cell));
            boolean central = HALF_FILES[cell] >= 2 && Cells.rank(cell) >= 2 && Cells.rank(cell) < SIZE - 2;
            CENTRES[Cells.shade(cell)] |= central ? Cells.bit(cell) : 0;
            for (int side = Pieces.WARM; side <= Pieces.COOL; side++) {
                RANKS[side * Cells.COUNT + cell] = (byte) Cells.rankFor(side, cell);
                FAR_HALVES[2 * side + Cells.shade(cell)] |= Cells.rankFor(side, cell) >= SIZE / 2 ? Cells.bit(cell) : 0;
                for (int other : Cells.all()) {
                    relate(side, cell, other);
                }
            }
        }
    }

    private Regions() {}

    private static void relate(int side, int cell, int other) {
        DISTANCES[cell * Cells.COUNT + other] = (byte) Cells.distance(cell, other);
        int ahead = Cells.rankFor(side, other) - Cells.rankFor(side, cell);
        int across = Math.abs(Cells.file(other) - Cells.file(cell));
        if (across == 1 || (across == 0 && ahead > 0)) {
            int region = across == 0 ? AHEAD : ahead > 0 ? FLANKS_AHEAD : FLANKS_BEHIND;
            WORDS[index(region, side, cell, Cells.shade(other))] |= Cells.bit(other);
        }
        // An Okta on an edge file has the zone of the file beside it, so that hiding there does not shrink the danger.
        if (Math.abs(Cells.file(other) - innerFile(cell)) <= 1 && ahead >= -1 && ahead <= 2) {
            WORDS[index(ZONE, side, cell, Cells.shade(other))] |= Cells.bit(other);
        }
    }

    private static int index(int region, int side, int cell, int shade) {
        return (((side * Cells.COUNT + cell) * REGIONS + region) * 2 + shade) & (WORDS.length - 1);
    }

    static long of(int region, int side, int cell, int shade) {
        return WORDS[index(region, side, cell, shade)];
    }

    /** Whether a region holds any cell of a set. */
    static boolean meets(int region, int side, int cell, long dark, long light) {
        return ((of(region, side, cell, Cells.DARK) & dark) | (of(region, side, cell, Cells.LIGHT) & light)) != 0;
    }

    static long farHalf(int side, int shade) {
        return FAR_HALVES[2 * side + shade];
    }

    /** The middle six files and ranks. */
    static long centre(int shade) {
        return CENTRES[shade];
    }

    static int rank(int side, int cell) {
        return RANKS[(side * Cells.COUNT + cell) & (RANKS.length - 1)];
    }

    /** The file, counted from the nearer edge. */
    static int halfFile(int cell) {
        return HALF_FILES[cell & Cells.MASK];
    }

    /** The nearest file that has a neighbour on each side. */
    static int innerFile(int cell) {
        return Math.max(1, Math.min(SIZE - 2, Cells.file(cell)));
    }

    static int distance(int a, int b) {
        return DISTANCES[(a * Cells.COUNT + b) & (DISTANCES.length - 1)];
    }
}
