package org.igroteka.hive.board;

/**
 * The cells within three steps of a piece, as the bits of a {@code long}. Most moves end there, and a set lists each
 * destination once however many ways lead to it. A spot is a cell's bit: 0 for the piece's own, and eight to a row.
 */
final class Patch {
    static final int RADIUS = 3;

    private static final int ROW = 8;
    private static final int SPOT_MASK = Long.SIZE - 1;
    private static final int[] STEPS = {1, ROW, ROW - 1, -1, -ROW, 1 - ROW, 0, 0};
    private static final long[] AROUND = new long[Grid.FULL_RING + 1];
    private static final int[] OFFSETS = new int[Long.SIZE];
    private static final byte[] WAYS_HOME = new byte[Long.SIZE];

    static {
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            WAYS_HOME[step(0, direction)] = (byte) Ring.back(direction);
            for (int ring = 0; ring <= Grid.FULL_RING; ring++) {
                AROUND[ring] |= (long) (ring >> direction & 1) << step(0, direction);
            }
        }
        for (int q = -RADIUS; q <= RADIUS; q++) {
            for (int r = -RADIUS; r <= RADIUS; r++) {
                OFFSETS[(q + r * ROW) & SPOT_MASK] = Grid.cell(q, r);
            }
        }
    }

    private Patch() {}

    static int step(int spot, int direction) {
        return (spot + STEPS[direction & (STEPS.length - 1)]) & SPOT_MASK;
    }

    /** The neighbours of a spot in these directions. */
    static long around(int spot, int directions) {
        return Long.rotateLeft(AROUND[directions & Grid.FULL_RING], spot);
    }

    /** The cell at a spot, for a piece on this one. */
    static int cell(int centre, int spot) {
        return (centre + OFFSETS[spot & SPOT_MASK]) & Grid.WRAP;
    }

    /** A spot's ring as it will be once the piece has left its cell. */
    static int ringWhenLifted(Board board, int centre, int spot) {
        return board.ring(cell(centre, spot)) & ~WAYS_HOME[spot & SPOT_MASK];
    }
}
