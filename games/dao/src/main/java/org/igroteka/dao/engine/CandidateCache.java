package org.igroteka.dao.engine;

import java.util.Arrays;

/** Recent choices of candidate turns. An engine's threads share it, so that they search the same tree and can divide it. */
final class CandidateCache {
    static final int MISS = -1;

    private static final int SLOTS = 1 << 13;

    private final long[] keys = new long[SLOTS];
    private final byte[] tiers = new byte[SLOTS];
    private final byte[] sizes = new byte[SLOTS];
    private final long[] turns = new long[SLOTS * Breadth.MOST_TURNS];

    /** Writes a position's turns if they were chosen at this tier or a wider one, and returns their number. */
    synchronized int probe(long key, int tier, long[] out) {
        int slot = slot(key);
        if (keys[slot] != key || tiers[slot] < tier) {
            return MISS;
        }
        System.arraycopy(turns, slot * Breadth.MOST_TURNS, out, 0, sizes[slot]);
        return sizes[slot];
    }

    synchronized void store(long key, int tier, long[] list, int count) {
        int slot = slot(key);
        keys[slot] = key;
        tiers[slot] = (byte) tier;
        sizes[slot] = (byte) count;
        System.arraycopy(list, 0, turns, slot * Breadth.MOST_TURNS, count);
    }

    synchronized void clear() {
        Arrays.fill(keys, 0);
    }

    private static int slot(long key) {
        return (int) (key >>> Integer.SIZE) & (SLOTS - 1);
    }
}
