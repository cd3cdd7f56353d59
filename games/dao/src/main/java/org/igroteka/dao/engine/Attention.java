package org.igroteka.dao.engine;

/**
 * Which of the riders' own options a level notices. Misjudging alone would leave weak riders strong, since every
 * candidate turn is a good one; a beginner does not see most of the hundred moves at all.
 */
record Attention(int percent, long seed) {
    private static final int ALL = 100;

    static final Attention FULL = new Attention(ALL, 0);

    boolean notices(int option) {
        return percent == ALL || (Hashes.spread(Hashes.spread(seed + option)) >>> Integer.SIZE) % ALL < percent;
    }
}
