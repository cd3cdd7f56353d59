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

    static final int HALF_FILES = SIZE / 2;

    /** A bearing counts files and ranks exactly up to three, and more coarsely beyond. */
    private static final int[] STEPS = {0, 1, 2, 3, 4, 4, 5, 5, 6, 6};

    private static final int ACROSS = 7;
    private static final int BEHIND = 3;

    static final int BEARINGS = (BEHIND + ACROSS) * ACROSS;

    private static final int REGIONS = 4;
    private static final long[] WORDS = new long[2 * Cells.COUNT * REGIONS * 2];
    private static final byte[] RANKS = new byte[2 * Cells.COUNT];
    private static final byte[] FROM_EDGE = new byte[Cells.COUNT];
    private static final byte[] DISTANCES = new byte[Cells.COUNT * Cells.COUNT];
    private static final byte[] BEARING = new byte[2 * Cells.COUNT * Cells.COUNT];

    static {
        for (int cell : Cells.all()) {
            FROM_EDGE[cell] = (byte) Math.min(Cells.file(cell), SIZE - 1 - Cells.file(cell));
            for (int side = Pieces.WARM; side <= Pieces.COOL; side++) {
                RANKS[side * Cells.COUNT + cell] = (byte) Cells.rankFor(side, cell);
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
        int row = ahead < 0 ? Math.max(0, BEHIND + ahead) : BEHIND + STEPS[ahead];
        BEARING[(side * Cells.COUNT + cell) * Cells.COUNT + other] = (byte) (row * ACROSS + STEPS[across]);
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

    static int rank(int side, int cell) {
        return RANKS[(side * Cells.COUNT + cell) & (RANKS.length - 1)];
    }

    /** The file, counted from the nearer edge. */
    static int halfFile(int cell) {
        return FROM_EDGE[cell & Cells.MASK];
    }

    /** The nearest file that has a neighbour on each side. */
    static int innerFile(int cell) {
        return Math.max(1, Math.min(SIZE - 2, Cells.file(cell)));
    }

    /** Where another cell lies from a side's cell: how far ahead or behind, and how far to either hand. */
    static int bearing(int side, int cell, int other) {
        return BEARING[((side * Cells.COUNT + cell) * Cells.COUNT + other) & (BEARING.length - 1)];
    }

    static int distance(int a, int b) {
        return DISTANCES[(a * Cells.COUNT + b) & (DISTANCES.length - 1)];
    }
}
