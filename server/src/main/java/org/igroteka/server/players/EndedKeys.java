package org.igroteka.server.players;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;

/** The keys that act for nothing any more, and the open sockets that must learn of it. */
public final class EndedKeys {
    /** Longer than any transaction, and than any difference between the nodes' clocks. */
    private static final Duration OVERLAP = Duration.ofMinutes(5);

    private final Database database;
    private final Map<Object, Watcher> watchers = new ConcurrentHashMap<>();
    private volatile long checkedAt = System.currentTimeMillis();

    private record Watcher(String keyHash, Runnable onEnd) {}

    EndedKeys(Database database) {
        this.database = database;
    }

    public static Problem refusal() {
        return Refusal.SESSION_ENDED.because("this key's session has ended; sign in again");
    }

    public static void add(Handle transaction, String keyHash) {
        transaction.execute(
                "INSERT INTO ended_keys (key_hash, ended_at) VALUES (?, ?) ON CONFLICT DO NOTHING",
                keyHash,
                System.currentTimeMillis());
    }

    static boolean contains(Handle handle, String keyHash) {
        return handle.select("SELECT 1 FROM ended_keys WHERE key_hash = ?", keyHash)
                .mapTo(Integer.class)
                .findOne()
                .isPresent();
    }

    /** Calls back once, soon after a key has ended on any node. Running the result stops the watch. */
    Runnable watch(String keyHash, Runnable onEnd) {
        Object ticket = new Object();
        watchers.put(ticket, new Watcher(keyHash, onEnd));
        return () -> watchers.remove(ticket);
    }

    /** Asks the database, since another node or {@code igroteka admin} may have ended a key. */
    public void tellWatchers() {
        long now = System.currentTimeMillis();
        Set<String> ended = watchers.isEmpty()
                ? Set.of()
                : database.read(handle -> handle.select(
                                "SELECT key_hash FROM ended_keys WHERE ended_at > ?", checkedAt - OVERLAP.toMillis())
                        .mapTo(String.class)
                        .set());
        checkedAt = now;
        watchers.forEach((ticket, watcher) -> {
            if (ended.contains(watcher.keyHash()) && watchers.remove(ticket) != null) {
                watcher.onEnd().run();
            }
        });
    }
}
