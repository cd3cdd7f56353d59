package org.igroteka.hive.board;

import static org.igroteka.hive.board.Grid.DIRECTIONS;
import static org.igroteka.hive.board.Grid.FULL_RING;

/** What follows from a cell's ring: the set of directions in which it has an occupied neighbour. */
public final class Ring {
    private static final byte[] SLIDES = new byte[FULL_RING + 1];
    private static final byte[] GAPS = new byte[FULL_RING + 1];
    private static final byte[] NEXT_SLIDE = new byte[(FULL_RING + 1) * 8];
    private static final byte[] NEXT_PIECE = new byte[(FULL_RING + 1) * 8];

    static {
        for (int ring = 0; ring <= FULL_RING; ring++) {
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
        int gaps = gaps(ring);
        return (gaps & (gaps - 1)) != 0;
    }

    /** The slides that keep the hive on the right hand. */
    static int clockwiseSlides(int ring) {
        return slides(ring) & turned(ring, -1);
    }

    /** How a clockwise walk round the hive leaves a cell that it entered heading this way. */
    static int nextSlide(int ring, int heading) {
        return NEXT_SLIDE[ring * 8 + heading];
    }

    /** The next occupied neighbour clockwise from a direction. */
    static int nextPiece(int ring, int direction) {
        return NEXT_PIECE[ring * 8 + direction];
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
