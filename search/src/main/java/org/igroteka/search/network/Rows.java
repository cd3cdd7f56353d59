package org.igroteka.search.network;

/**
 * The trainer's inner loops. They work on both sides' accumulators in one array, and on a table whose rows are in the
 * order of {@link Network#paired}.
 */
public final class Rows {
    private Rows() {}

    /** Adds one stretch of whole rows to another. */
    public static void add(float[] source, int from, float[] target, int to, int length) {
        BestKernels.LASTING.add(source, from, target, to, length);
    }

    /** Adds the rows with these numbers to the first accumulator, and their partners to the second. */
    public static void gather(float[] both, float[] table, char[] rows) {
        BestKernels.LASTING.gather(both, table, rows);
    }

    /** Adds the first accumulator to each of the rows with these numbers, and the second to their partners. */
    public static void scatter(float[] both, float[] table, char[] rows) {
        BestKernels.LASTING.scatter(both, table, rows);
    }
}
