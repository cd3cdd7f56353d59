package org.igroteka.search;

import java.util.Arrays;

/**
 * The transposition table, shared by an engine's threads without locks.
 *
 * <p>A slot is two words. The second is the entry: move (22 bits), score (16), evaluation (16), depth (8) and bound (2),
 * from the top. The first is the key XOR the entry, so that a torn write reads as a miss, with the age in its low byte.
 */
public final class HashTable {
    /** What {@link #probe} returns for an unknown position. Every real entry has a bound, so none equals this. */
    public static final long MISS = 0;

    public static final int UPPER = 1;
    public static final int LOWER = 2;
    public static final int EXACT = UPPER | LOWER;
    public static final int MOVE_BITS = 22;

    private static final int BUCKET_WORDS = 4;
    private static final long AGE_MASK = 0xff;
    private static final int DEPTH_PER_AGE = 4;
    private static final int REPLACE_MARGIN = 3;

    private final long[] words;
    private final long buckets;
    private int age;

    public HashTable(int mebibytes) {
        buckets = ((long) mebibytes << 20) / (BUCKET_WORDS * Long.BYTES);
        words = new long[(int) (buckets * BUCKET_WORDS)];
    }

    public void clear() {
        Arrays.fill(words, 0);
        age = 0;
    }

    void beginSearch() {
        age = (age + 1) & (int) AGE_MASK;
    }

    public long probe(long key) {
        int slot = bucketOf(key);
        long entry = words[slot + 1];
        if (matches(words[slot], entry, key)) {
            return entry;
        }
        entry = words[slot + 3];
        return matches(words[slot + 2], entry, key) ? entry : MISS;
    }

    /**
     * Remembers a result. A move of 0 means none, and keeps the move already known for the position.
     *
     * @param depth from -128 to 127
     */
    public void store(long key, int move, int score, int evaluation, int depth, int bound, int ply) {
        int slot = bucketOf(key);
        boolean inFirst = matches(words[slot], words[slot + 1], key);
        if (!inFirst && (matches(words[slot + 2], words[slot + 3], key) || worth(slot + 2) < worth(slot))) {
            slot += 2;
        }
        long old = words[slot + 1];
        int kept = move;
        if (matches(words[slot], old, key)) {
            if (bound != EXACT && depth + REPLACE_MARGIN < depth(old) && (words[slot] & AGE_MASK) == age) {
                return;
            }
            kept = move == 0 ? move(old) : move;
        }
        // A forced result is stored by its distance from this node, since the next visit may come at another ply.
        int stored = Scores.isWin(score) ? score + ply : Scores.isLoss(score) ? score - ply : score;
        long entry = ((long) kept << 42)
                | ((stored & 0xffffL) << 26)
                | ((evaluation & 0xffffL) << 10)
                | ((depth & 0xffL) << 2)
                | bound;
        words[slot] = ((key ^ entry) & ~AGE_MASK) | age;
        words[slot + 1] = entry;
    }

    public static int move(long entry) {
        return (int) (entry >>> 42);
    }

    public static int score(long entry, int ply) {
        int stored = (short) (entry >>> 26);
        return Scores.isWin(stored) ? stored - ply : Scores.isLoss(stored) ? stored + ply : stored;
    }

    public static int evaluation(long entry) {
        return (short) (entry >>> 10);
    }

    public static int depth(long entry) {
        return (byte) (entry >>> 2);
    }

    public static int bound(long entry) {
        return (int) entry & EXACT;
    }

    /** Whether an entry's score, by its bound, settles a search with this window. */
    public static boolean settles(long entry, int score, int alpha, int beta) {
        int bound = bound(entry);
        return bound == EXACT || (bound == LOWER && score >= beta) || (bound == UPPER && score <= alpha);
    }

    private static boolean matches(long check, long entry, long key) {
        return ((check ^ entry ^ key) & ~AGE_MASK) == 0;
    }

    private int bucketOf(long key) {
        return (int) (((key & 0xffffffffL) * buckets) >>> 32) * BUCKET_WORDS;
    }

    private int worth(int slot) {
        long entry = words[slot + 1];
        return entry == MISS
                ? Integer.MIN_VALUE
                : depth(entry) - DEPTH_PER_AGE * (int) ((age - words[slot]) & AGE_MASK);
    }
}
