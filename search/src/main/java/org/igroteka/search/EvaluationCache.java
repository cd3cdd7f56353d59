package org.igroteka.search;

/** One thread's recent evaluations. It is small enough to stay near the core, which the hash table is not. */
public final class EvaluationCache {
    /** What {@link #probe} returns for an unknown position. */
    public static final int MISS = Integer.MIN_VALUE;

    private static final long SCORE_BITS = 0xffff;

    /** The top of a key over a score. */
    private final long[] entries;

    /** Holds two to the power of so many scores. The dearer an evaluation, the more it pays to hold. */
    public EvaluationCache(int bits) {
        entries = new long[1 << bits];
    }

    public int probe(long key) {
        long entry = entries[(int) key & (entries.length - 1)];
        return ((entry ^ key) & ~SCORE_BITS) == 0 ? (short) entry : MISS;
    }

    /** Remembers a score within {@link Scores#MAX_ESTIMATE}, and returns it. */
    public int store(long key, int score) {
        entries[(int) key & (entries.length - 1)] = (key & ~SCORE_BITS) | (score & SCORE_BITS);
        return score;
    }
}
