package org.igroteka.dao.board;

import java.util.Arrays;

/**
 * Where everything stands, as a compact value: the riders of each lattice, and the giants.
 *
 * @param giants the cells that name them, a byte each, sorted so that equal boards give equal values
 */
public record Pieces(long riders0, long riders1, long riders2, long riders3, int giants) {
    /** Sorts the array of giants in place. */
    public static Pieces of(long[] riders, int[] giants) {
        Arrays.sort(giants);
        int packed = 0;
        for (int i = 0; i < Board.GIANTS; i++) {
            packed |= giants[i] << (Byte.SIZE * i);
        }
        return new Pieces(riders[0], riders[1], riders[2], riders[3], packed);
    }

    long riders(int lattice) {
        return switch (lattice) {
            case 0 -> riders0;
            case 1 -> riders1;
            case 2 -> riders2;
            default -> riders3;
        };
    }

    int giant(int index) {
        return giants >>> (Byte.SIZE * index) & 0xff;
    }
}
