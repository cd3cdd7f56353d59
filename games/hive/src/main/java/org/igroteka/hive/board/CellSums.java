package org.igroteka.hive.board;

import static org.igroteka.hive.board.Grid.FULL_RING;

/**
 * Facts about the whole hive that are sums of something local to each cell, packed into one {@code long}. A move changes
 * fourteen cells, so the board keeps the sum up to date and never has to walk the hive to count places, ant moves or
 * holes.
 */
final class CellSums {
    private static final int FIELD_BITS = 10;
    private static final int FIELD = (1 << FIELD_BITS) - 1;
    private static final int SLIDE_CELLS = 2 * FIELD_BITS;
    private static final int PINHOLES = 3 * FIELD_BITS;
    private static final int TURNING = 4 * FIELD_BITS;
    private static final int EULER = 5 * FIELD_BITS;
    private static final int FULL_TURN = 6;
    /** Keeps the two signed fields positive. */
    private static final int BIAS = 256;

    /** The last field never needs its top bit. */
    static final int BITS = EULER + FIELD_BITS - 1;

    static final long EMPTY_TABLE = (long) BIAS << TURNING | (long) BIAS << EULER;

    private static final long[] SHARES = new long[1 << Board.WORD_BITS];

    static {
        for (int word = 0; word < SHARES.length; word++) {
            int ring = word & FULL_RING;
            SHARES[word] = word >= Board.ONE_LEVEL ? occupiedShare(ring) : emptyShare(ring, word / Board.ONE_WHITE);
        }
    }

    private CellSums() {}

    /** What a cell adds to the sums, given its word on the board. */
    static long share(int word) {
        return SHARES[word & (SHARES.length - 1)];
    }

    /** The empty cells that touch this colour and not the other. */
    static int places(long cellSums, int colour) {
        return field(cellSums, colour * FIELD_BITS);
    }

    /** The empty cells from which some slide is possible. */
    static int slideCells(long cellSums) {
        return field(cellSums, SLIDE_CELLS);
    }

    /** Whether all those cells lie on the walk round the outside, with no cavity in which an ant could move. */
    static boolean hasOneShore(long cellSums) {
        return field(cellSums, TURNING) == BIAS + FULL_TURN;
    }

    /** The empty regions that the hive encloses. */
    static int holes(long cellSums) {
        return 1 - (field(cellSums, EULER) - BIAS) / FULL_TURN;
    }

    /** The holes of a single cell. */
    static int pinholes(long cellSums) {
        return field(cellSums, PINHOLES);
    }

    private static int field(long cellSums, int shift) {
        return (int) (cellSums >>> shift) & FIELD;
    }

    /** Pieces, less contacts, plus triangles is one less the holes. In sixths, shared among the cells of each. */
    private static long occupiedShare(int ring) {
        int triangles = Integer.bitCount(ring & Ring.turned(ring, 1));
        return (FULL_TURN - 3L * Integer.bitCount(ring) + 2L * triangles) << EULER;
    }

    private static long emptyShare(int ring, int whiteNeighbours) {
        if (ring == 0) {
            return 0;
        }
        long white = whiteNeighbours == Integer.bitCount(ring) ? 1 : 0;
        long black = whiteNeighbours == 0 ? 1 : 0;
        long slideCell = Ring.slides(ring) != 0 ? 1 : 0;
        long pinhole = ring == FULL_RING ? 1 : 0;
        return white
                + (black << FIELD_BITS)
                + (slideCell << SLIDE_CELLS)
                + (pinhole << PINHOLES)
                + (turning(ring) << TURNING);
    }

    /** In sixths of a turn. The outer shore turns once to the right in all, and each cavity's once to the left. */
    private static long turning(int ring) {
        long total = 0;
        for (int ways = Ring.slides(ring) & ~Ring.clockwiseSlides(ring); ways != 0; ways &= ways - 1) {
            int heading = Grid.opposite(Grid.first(ways));
            total += 1 - Math.floorMod(heading + 1 - Ring.nextSlide(ring, heading), Grid.DIRECTIONS);
        }
        return total;
    }
}
