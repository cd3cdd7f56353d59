package org.igroteka.search;

/**
 * The turns that an engine's threads are searching now. A thread puts off a turn that another has claimed, and by the time
 * that it comes back the answer is in the hash table (ABDADA). There is no lock, since a lost claim only wastes some work.
 */
public final class Claims {
    private static final int SLOTS = 1 << 10;
    private static final long SPREAD = 0x9e3779b97f4a7c15L;

    private final long[] marks = new long[SLOTS];

    /** Names a turn in the position with this key. No mark is 0. */
    public static long mark(long key, long turn) {
        return (key ^ turn) * SPREAD | 1;
    }

    /** Takes a turn, unless another thread has it. */
    public boolean claim(long mark) {
        boolean free = marks[slot(mark)] != mark;
        marks[slot(mark)] = mark;
        return free;
    }

    public void release(long mark) {
        if (marks[slot(mark)] == mark) {
            marks[slot(mark)] = 0;
        }
    }

    private static int slot(long mark) {
        return (int) (mark >>> (Long.SIZE - Integer.numberOfTrailingZeros(SLOTS)));
    }
}
