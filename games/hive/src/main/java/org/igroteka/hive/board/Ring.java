package org.igroteka.hive.board;

import static org.igroteka.hive.board.Grid.DIRECTIONS;
import static org.igroteka.hive.board.Grid.FULL_RING;

/** What follows from a cell's ring: the set of directions in which it has an occupied neighbour. */
public final class Ring {
    /** How many values {@link #shape} has. */
    public static final int SHAPE_COUNT = 13;

    private static final byte[] SLIDES = new byte[FULL_RING + 1];
    private static final byte[] GAPS = new byte[FULL_RING + 1];
    private static final byte[] SHAPES = new byte[FULL_RING + 1];
    private static final byte[] NEXT_SLIDE = new byte[(FULL_RING + 1) * 8];
    private static final byte[] NEXT_PIECE = new byte[(FULL_RING + 1) * 8];

    static {
        byte shapes = 0;
        for (int ring = 0; ring <= FULL_RING; ring++) {
            SHAPES[ring] = leastImage(ring) == ring ? shapes++ : SHAPES[leastImage(ring)];
            SLIDES[ring] = (byte) (~ring & (turned(ring, 1) ^ turned(ring, -1)));
            GAPS[ring] = (byte) (ring & ~turned(ring, -1));
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                NEXT_SLIDE[ring * 8 + direction] = firstFrom(clockwiseSlides(ring), direction + 1, -1);
                NEXT_PIECE[ring * 8 + direction] = firstFrom(ring, direction + 1, 1);
            }
        }
    }

    private Ring() {}

    /** The directions in which a piece on the ground can slide: exactly one of the two flanking cells is occupied. */
    public static int slides(int ring) {
        return SLIDES[ring & FULL_RING];
    }

    /** One direction for each run of empty neighbours: that of the piece just before the run, going clockwise. */
    public static int gaps(int ring) {
        return GAPS[ring & FULL_RING];
    }

    /** Whether the neighbours form more than one run, so that a piece here may be all that joins them. */
    public static boolean isBridge(int ring) {
        return bridgeBit(ring) != 0;
    }

    /** {@link #isBridge} as 1 or 0. */
    public static int bridgeBit(int ring) {
        return Integer.bitCount(gaps(ring)) >> 1;
    }

    /** 1 if some slide is possible, or 0. */
    public static int slideBit(int ring) {
        return -slides(ring) >>> (Integer.SIZE - 1);
    }

    /** The ring that holds only the way back from a step in this direction. */
    public static int back(int heading) {
        return (0b1_000_001 << heading >> 3) & FULL_RING;
    }

    /** The slides that keep the hive on the right hand. */
    static int clockwiseSlides(int ring) {
        return slides(ring) & turned(ring, -1);
    }

    /** How a clockwise walk round the hive leaves a cell that it entered heading this way. */
    static int nextSlide(int ring, int heading) {
        return NEXT_SLIDE[(ring * 8 + heading) & (NEXT_SLIDE.length - 1)];
    }

    /** The next occupied neighbour clockwise from a direction. */
    static int nextPiece(int ring, int direction) {
        return NEXT_PIECE[ring * 8 + direction];
    }

    /** A number that rings share when they are rotations or reflections of each other. */
    public static int shape(int ring) {
        return SHAPES[ring & FULL_RING];
    }

    private static int leastImage(int ring) {
        int mirrored = Integer.reverse(ring) >>> (Integer.SIZE - DIRECTIONS);
        int least = ring;
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            least = Math.min(least, Math.min(turned(ring, turn), turned(mirrored, turn)));
        }
        return least;
    }

    public static int turned(int ring, int steps) {
        int shift = Math.floorMod(steps, DIRECTIONS);
        return ((ring << shift) | (ring >> (DIRECTIONS - shift))) & FULL_RING;
    }

    private static byte firstFrom(int directions, int start, int step) {
        for (int i = 0; i < DIRECTIONS; i++) {
            int direction = Math.floorMod(start + i * step, DIRECTIONS);
            if ((directions >> direction & 1) != 0) {
                return (byte) direction;
            }
        }
        return 0;
    }
}
