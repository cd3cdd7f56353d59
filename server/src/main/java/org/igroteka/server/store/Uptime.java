package org.igroteka.server.store;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.igroteka.server.base.Problem;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The time that game clocks run on. Nodes advance one shared counter by beats, and a long gap between two beats adds
 * nothing, so the counter stands still while every node or the database is down.
 */
public final class Uptime {
    static final String KEY = "~uptime";

    private static final Duration BEAT = Duration.ofMillis(400);
    private static final Duration LONGEST_GAP = Duration.ofSeconds(2);

    private final Database database;
    private volatile @Nullable Reading last;
    private boolean resuming = true;
    private long failedAt = System.nanoTime();

    private record Reading(long elapsed, long takenAt) {
        long age() {
            return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - takenAt);
        }
    }

    public Uptime(Database database) {
        this.database = database;
    }

    /** The uptime in milliseconds. It runs only as long as some node keeps asking. */
    public long now() {
        Reading reading = last;
        if (reading == null || reading.age() >= BEAT.toMillis()) {
            reading = beat(System.nanoTime());
        }
        return reading.elapsed() + reading.age();
    }

    /** As {@link #now}, for showing a clock: it never writes and never fails. */
    public long estimate() {
        Reading reading = last;
        if (reading != null && reading.age() < LONGEST_GAP.toMillis()) {
            return reading.elapsed() + reading.age();
        }
        try {
            return database.read(handle -> handle.select("SELECT elapsed FROM uptime")
                    .mapTo(Long.class)
                    .one());
        } catch (Problem e) {
            // An event that is already committed must still reach its watchers.
            return reading == null ? 0 : reading.elapsed();
        }
    }

    private synchronized Reading beat(long askedAt) {
        Reading reading = last;
        if (reading != null && reading.age() < BEAT.toMillis()) {
            return reading;
        }
        if (failedAt - askedAt > 0) {
            // Callers that queued behind a failing beat share its answer, and do not each wait for their own.
            throw Problem.unavailable("the server cannot use its database; try again");
        }
        long longestGap = resuming ? 0 : LONGEST_GAP.toMillis();
        try {
            reading = database.write(KEY, handle -> advance(handle, longestGap));
        } catch (Problem e) {
            resuming = true;
            failedAt = System.nanoTime();
            throw e;
        }
        resuming = false;
        last = reading;
        return reading;
    }

    private Reading advance(Handle handle, long longestGap) {
        String sql = """
                UPDATE uptime
                SET elapsed = elapsed + CASE WHEN <now> - beat_at BETWEEN 0 AND ? THEN <now> - beat_at ELSE 0 END,
                    beat_at = <now>
                RETURNING elapsed""";
        long elapsed = handle.select(sql, longestGap)
                .define("now", database.location().nowSql())
                .mapTo(Long.class)
                .one();
        return new Reading(elapsed, System.nanoTime());
    }
}
