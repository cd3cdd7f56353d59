package org.igroteka.dao.engine;

/**
 * The share of its own options that a level notices in one turn. Misjudging alone would leave it strong, since every
 * candidate turn is a good one; a beginner does not see most of the hundred moves at all.
 */
record Attention(int percent, long seed) {
    private static final int ALL = 100;

    static final Attention FULL = new Attention(ALL, 0);

    boolean notices(int option) {
        return percent == ALL || roll(option, ALL) < percent;
    }

    /** The one of so many options that catches the eye whatever else is missed. */
    int firstSeen(int options) {
        return roll(0, options);
    }

    private int roll(int option, int faces) {
        return (int) ((Hashes.spread(Hashes.spread(seed + option)) >>> Integer.SIZE) % faces);
    }
}
