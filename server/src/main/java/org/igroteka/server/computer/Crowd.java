package org.igroteka.server.computer;

import java.time.Duration;
import java.util.function.IntSupplier;

/** Tells long searches when to end early, so that those that wait for a thread are not kept for a whole minute each. */
final class Crowd {
    /** What a search gets while one other waits. With more waiting, this is shared among them. */
    private static final long SHARED_NANOS = Duration.ofSeconds(1).toNanos();
    /** Enough, on a busy machine too, to search deeper than the level below. */
    private static final long LEAST_NANOS = Duration.ofMillis(100).toNanos();

    private final int threads;
    private final IntSupplier admitted;
    /** The searches that have been told to end, and still hold their threads. */
    private int leaving;

    /** {@code admitted} counts the searches that run and those that wait. */
    Crowd(int threads, IntSupplier admitted) {
        this.threads = threads;
        this.admitted = admitted;
    }

    /** Whether a search that has run so long must end. After a yes, it asks no more and calls {@link #left}. */
    synchronized boolean asksToLeave(long nanos) {
        int unseated = admitted.getAsInt() - threads - leaving;
        int rounds = (unseated + threads - 1) / threads;
        boolean leaves = unseated > 0 && nanos >= Math.max(LEAST_NANOS, SHARED_NANOS / rounds);
        leaving += leaves ? 1 : 0;
        return leaves;
    }

    synchronized void left() {
        leaving--;
    }
}
