package org.igroteka.search.network;

/** A network's inner loops. The vector and scalar twins give the same numbers. */
interface Kernels {
    /** Subtracts the rows of weights numbered in {@code off} and adds those in {@code on}, this many of each. */
    void update(short[] accumulator, short[] weights, int[] off, int[] on, int count);

    /** The sum of {@code clamp(lane)^2 * weight} over the lanes. */
    int activateAndSum(short[] accumulator, short[] weights, int row);

    /** Adds to a sum the rows of a table that have these numbers. */
    void gather(float[] sum, float[] table, char[] rows);

    /** Adds one row to each of the rows of a table that have these numbers. */
    void scatter(float[] addend, float[] table, char[] rows);
}
