package org.igroteka.vasarely.eval;

/** The inputs that are on, as the warm side sees them. The cool side sees each with its lowest bit flipped. */
final class Inputs {
    /** More than any position turns on. */
    private static final int CAPACITY = 512;

    final int[] list = new int[CAPACITY];
    int size;

    /** Turns on a feature that belongs to a side. */
    void add(int side, int feature) {
        list[size++] = 2 * feature + side;
    }

    /** As four calls would, with one check of the bounds. */
    void add(int side, int first, int second, int third, int fourth) {
        int at = size;
        list[at] = 2 * first + side;
        list[at + 1] = 2 * second + side;
        list[at + 2] = 2 * third + side;
        list[at + 3] = 2 * fourth + side;
        size = at + 4;
    }
}
