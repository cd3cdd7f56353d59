package org.igroteka.search.network;

/** A network's inner loops. The vector and scalar twins give the same numbers. */
interface Kernels {
    /** Subtracts the rows of weights numbered in {@code off} and adds those in {@code on}, this many of each. */
    void update(short[] accumulator, short[] weights, int[] off, int[] on, int count);

    /** The sum of {@code clamp(lane)^2 * weight} over the lanes. */
    int activateAndSum(short[] accumulator, short[] weights, int row);

    /**
     * Sets the first of two accumulators to the sum of the rows in a range of a list, and the second to that of their
     * partners, whose numbers differ in the lowest bit. A viewer of 1 swaps the two.
     */
    void sumPairs(short[] both, short[] weights, int[] rows, int from, int to, int viewer);

    /** See {@link Rows#add}. */
    void add(float[] source, int from, float[] target, int to, int length);

    /** See {@link Rows#gather}. */
    void gather(float[] both, float[] table, char[] rows);

    /** See {@link Rows#scatter}. */
    void scatter(float[] both, float[] table, char[] rows);
}
