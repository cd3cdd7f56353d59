package org.igroteka.server.store;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Threads;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads and writes either database. Any failure of the database becomes the problem {@code unavailable}. It opens in
 * the background, so that the page need not wait for it; the first read or write does.
 */
public final class Database implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final Duration LOG_PAUSE = Duration.ofSeconds(10);

    private final Location location;
    private final CompletableFuture<Pools> pools;
    private final GroupCommit commits;
    private final AtomicLong nextLogAt = new AtomicLong();
    private volatile boolean lastWriteFailed;

    /** Opens a server's database, which is made or upgraded if need be. */
    public Database(Location location) {
        this(location, Pools::open);
    }

    /** Opens a database that a server has made and may be using, and neither makes nor upgrades one. */
    public static Database existing(Location location) {
        return new Database(location, Pools::openExisting);
    }

    /** Opens a database that a server may be using or may start to use. It is made or upgraded if need be. */
    public static Database shared(Location location) {
        return new Database(location, Pools::openShared);
    }

    private Database(Location location, Function<Location, Pools> opener) {
        this.location = location;
        this.pools = CompletableFuture.supplyAsync(
                () -> opener.apply(location),
                task -> Threads.named("open").newThread(task).start());
        this.commits = new GroupCommit(this::writers, Pools.writersFor(location));
    }

    private Jdbi writers() {
        Jdbi writers = Threads.await(pools).jdbiWriters();
        // SQLite would go on committing to a file that has been deleted.
        if (location instanceof Location.Sqlite sqlite && !Files.exists(sqlite.file())) {
            throw new ConnectionException(new IOException("its file is gone"));
        }
        return writers;
    }

    /** Waits until the database is open, or throws one line that says why it cannot be. */
    public void awaitOpen() {
        Threads.await(pools);
    }

    /** Whether opening it made its tables, so that it holds nothing from before. */
    public boolean wasCreated() {
        return Threads.await(pools).created();
    }

    public Location location() {
        return location;
    }

    public <T> T read(Function<Handle, T> query) {
        try {
            return Threads.await(pools).jdbiReaders().withHandle(query::apply);
        } catch (JdbiException e) {
            throw unavailable(e);
        }
    }

    /**
     * Runs work in a transaction, and returns once that is on disk. The work must be quick, and may be run twice.
     *
     * @param key names the rows that it locks, such as a game's id
     */
    public <T> T write(String key, Function<Handle, T> work) {
        return commit(key, false, work);
    }

    /**
     * As {@link #write}, for work that goes on to lock rows which its key does not name. On PostgreSQL it gets a
     * transaction to itself, since its neighbours in a group would lock such rows in no fixed order.
     */
    public <T> T writeAlone(String key, Function<Handle, T> work) {
        return commit(key, location instanceof Location.Postgres, work);
    }

    private <T> T commit(String key, boolean alone, Function<Handle, T> work) {
        try {
            T result = commits.write(key, alone, work);
            lastWriteFailed = false;
            return result;
        } catch (JdbiException e) {
            lastWriteFailed = true;
            throw unavailable(e);
        }
    }

    /** Refuses unless the database answers and, if the last write failed, takes one now. */
    public void requireHealthy() {
        if (lastWriteFailed) {
            write(Uptime.KEY, handle -> handle.execute("UPDATE uptime SET beat_at = beat_at - 1"));
        }
        if (read(handle -> handle.select("SELECT elapsed FROM uptime")
                                .mapTo(Long.class)
                                .list())
                        .size()
                != 1) {
            throw Problem.unavailable("the server's database is damaged");
        }
    }

    private Problem unavailable(JdbiException e) {
        long now = System.currentTimeMillis();
        long due = nextLogAt.get();
        if (now >= due && nextLogAt.compareAndSet(due, now + LOG_PAUSE.toMillis())) {
            // Jdbi's own message lists the statement's arguments.
            LOG.error(
                    "The database {} failed: {}",
                    location,
                    Objects.requireNonNullElse(e.getCause(), e).getMessage());
        }
        return Problem.unavailable("the server cannot use its database; try again");
    }

    @Override
    public void close() {
        commits.close();
        pools.thenAccept(Pools::close).exceptionally(neverOpened -> null).join();
    }
}
