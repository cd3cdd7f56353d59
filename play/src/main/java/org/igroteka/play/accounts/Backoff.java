package org.igroteka.play.accounts;

import java.time.Duration;

/**
 * How long to wait after wrong passwords: not at all for the first few, and then twice as long after each.
 *
 * @param memory how long a pause makes the count start again
 */
public record Backoff(int free, Duration first, Duration longest, Duration memory) {
    /** One guesser at one name. Only that guesser waits, so nobody else is locked out. */
    public static final Backoff GUESSER =
            new Backoff(5, Duration.ofSeconds(1), Duration.ofMinutes(5), Duration.ofDays(1));

    /** The same at a name that many addresses are guessing at. The first try is still free, for the owner's sake. */
    public static final Backoff GUESSER_IN_A_CROWD =
            new Backoff(1, Duration.ofMinutes(1), Duration.ofMinutes(15), Duration.ofDays(1));

    /** One address at any names. A whole school may be behind it, so the wait stays short. */
    public static final Backoff ADDRESS =
            new Backoff(100, Duration.ofSeconds(1), Duration.ofSeconds(10), Duration.ofHours(1));

    /** Everyone at one name. Any wait here would lock its owner out, so this is only counted. */
    public static final Backoff NAME = new Backoff(Integer.MAX_VALUE, Duration.ZERO, Duration.ZERO, Duration.ofDays(1));

    /** The failures at one name that make a crowd. */
    public static final int CROWD = 100;

    private static final int MOST_DOUBLINGS = 20;

    /** Wrong passwords so far, and the time of the last. */
    public record Failures(int count, long lastAt) {}

    /** The failures that still count. */
    public int count(Failures failures, long now) {
        return now - failures.lastAt() > memory.toMillis() ? 0 : failures.count();
    }

    public long millisToWait(Failures failures, long now) {
        int beyond = count(failures, now) - free;
        if (beyond < 0) {
            return 0;
        }
        long pause = Math.min(longest.toMillis(), first.toMillis() << Math.min(beyond, MOST_DOUBLINGS));
        return Math.max(0, Math.min(pause, failures.lastAt() + pause - now));
    }
}
