package org.igroteka.dao.engine;

/** Scatters numbers that are much alike. */
final class Hashes {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private Hashes() {}

    /** Makes the high bits depend on every bit. */
    static long spread(long word) {
        return (word ^ word >>> Integer.SIZE) * GOLDEN_RATIO;
    }
}
