package org.igroteka.hive.board;

/** Which kinds could cover a distance in one move, whatever stands in the way. It spares walking those that cannot. */
public final class Reach {
    private static final int ONE_STEP = 1 << Pieces.QUEEN | 1 << Pieces.BEETLE | 1 << Pieces.PILLBUG;
    private static final int THREE_STEPS = 1 << Pieces.SPIDER | 1 << Pieces.LADYBUG;
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;

    /** By a piece's offset from a cell. */
    private static final byte[] KINDS = new byte[Grid.CELLS];
    /** By a piece's offset from a cell, a byte of kinds for each side of that cell. */
    private static final long[] KINDS_BY_SIDE = new long[Grid.CELLS];
    /** By a ring, a full byte for each of its sides. */
    private static final long[] SIDE_BYTES = new long[Grid.FULL_RING + 1];
    /** By a neighbour's offset from a cell, the ring of that one side. */
    private static final byte[] SIDES = new byte[Grid.CELLS];

    static {
        for (int q = -3; q <= 3; q++) {
            for (int r = -3; r <= 3; r++) {
                int steps = (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
                KINDS[Grid.cell(q, r)] = (byte) ((steps == 1 ? ONE_STEP : 0) | (steps <= 3 ? THREE_STEPS : 0));
            }
        }
        for (int side = 0; side < Grid.DIRECTIONS; side++) {
            SIDES[Grid.neighbour(0, side)] = (byte) (1 << side);
            for (int steps = 2; steps < Grid.WIDTH; steps++) {
                KINDS[Grid.neighbour(0, side) * steps & Grid.WRAP] |= (byte) (1 << Pieces.GRASSHOPPER);
            }
        }
        for (int side = 0; side < Grid.DIRECTIONS; side++) {
            for (int offset = 0; offset < Grid.CELLS; offset++) {
                KINDS_BY_SIDE[offset] |= (long) kinds(offset, Grid.neighbour(0, side)) << (side * Byte.SIZE);
            }
            for (int ring = 0; ring <= Grid.FULL_RING; ring++) {
                SIDE_BYTES[ring] |= (ring >> side & 1) * (0xffL << (side * Byte.SIZE));
            }
        }
    }

    private Reach() {}

    /** The set of kinds, ants apart, that could go from one cell to another. */
    public static int kinds(int from, int to) {
        return KINDS[(from - to) & Grid.WRAP] & 0xff;
    }

    /** Whether one of a set of kinds, ants apart, could go from a cell to one of these sides of another. */
    public static boolean anySide(int kinds, int from, int centre, int sides) {
        return (KINDS_BY_SIDE[(from - centre) & Grid.WRAP] & SIDE_BYTES[sides & Grid.FULL_RING] & (kinds * EACH_BYTE))
                != 0;
    }

    /** The side of the centre that a cell is on, as a ring, or 0 if they do not touch. */
    public static int side(int cell, int centre) {
        return SIDES[(cell - centre) & Grid.WRAP];
    }
}
