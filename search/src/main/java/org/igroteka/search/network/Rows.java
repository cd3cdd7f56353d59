package org.igroteka.search.network;

/** The trainer's inner loops, on a floating-point table whose rows are as wide as an accumulator. */
public final class Rows {
    private Rows() {}

    /** Adds to a sum the rows that have these numbers. */
    public static void gather(float[] sum, float[] table, char[] rows) {
        BestKernels.LASTING.gather(sum, table, rows);
    }

    /** Adds one row to each of the rows that have these numbers. */
    public static void scatter(float[] addend, float[] table, char[] rows) {
        BestKernels.LASTING.scatter(addend, table, rows);
    }
}
