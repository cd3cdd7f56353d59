package org.igroteka.server.store;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.igroteka.core.Side;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Scheduler;
import org.jdbi.v3.core.Handle;

/** Nodes that keep themselves listed in a table, and pass news by LISTEN and NOTIFY. */
final class PostgresCluster implements Cluster {
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);
    private static final Duration DEAD_AFTER = Duration.ofSeconds(4);
    private static final Duration PRESENCE_PAUSE = Duration.ofMillis(100);
    private static final String KEY = "~nodes";

    private final Database database;
    private final String node;
    private final NotifyChannel channel;
    private final Scheduler scheduler = new Scheduler();
    private final Map<String, Set<Side>> present = new ConcurrentHashMap<>();
    private final Set<String> unshared = ConcurrentHashMap.newKeySet();

    PostgresCluster(Database database, String node) {
        this.database = database;
        this.node = node;
        this.channel = new NotifyChannel(database.location(), node);
    }

    @Override
    public String node() {
        return node;
    }

    @Override
    public void join(Listener listener) {
        beat();
        scheduler.every(HEARTBEAT, "heartbeat", this::beat);
        scheduler.every(PRESENCE_PAUSE, "presence", this::writePresence);
        scheduler.every(PRESENCE_PAUSE, "news", () -> channel.listen(listener));
    }

    @Override
    public void announce(Handle transaction, String game) {
        NotifyChannel.send(transaction, node, NotifyChannel.Topic.GAME, game);
    }

    @Override
    public String announcement(String game) {
        return NotifyChannel.text(node, NotifyChannel.Topic.GAME, game);
    }

    @Override
    public void announceChat(Handle transaction, String game) {
        NotifyChannel.send(transaction, node, NotifyChannel.Topic.CHAT, game);
    }

    @Override
    public void sharePresence(String game, Set<Side> sides) {
        if (sides.isEmpty()) {
            present.remove(game);
        } else {
            present.put(game, Set.copyOf(sides));
        }
        unshared.add(game);
    }

    @Override
    public Map<String, Set<Side>> presentElsewhere(Collection<String> games) {
        return database.read(handle -> handle.createQuery(
                        "SELECT game, side FROM presence WHERE game = ANY(:games) AND node != :node")
                .bindArray("games", String.class, games)
                .bind("node", node)
                .map(row -> Map.entry(row.getColumn("game", String.class), row.getColumn("side", Side.class)))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toSet()))));
    }

    private void beat() {
        String now = database.location().nowSql();
        boolean wasListed = database.write(KEY, handle -> {
            boolean listed = handle.execute("UPDATE nodes SET seen_at = " + now + " WHERE id = ?", node) > 0;
            if (!listed) {
                handle.execute("INSERT INTO nodes (id, seen_at) VALUES (?, " + now + ")", node);
            }
            String dead = "SELECT id FROM nodes WHERE seen_at < " + now + " - ? FOR UPDATE SKIP LOCKED";
            handle.select(dead, DEAD_AFTER.toMillis())
                    .mapTo(String.class)
                    .list()
                    .forEach(id -> remove(handle, id));
            return listed;
        });
        if (!wasListed) {
            unshared.addAll(present.keySet());
        }
    }

    private int remove(Handle handle, String gone) {
        // Its presence goes with it. This node must hear of that too, so the news is in the name of the one that left.
        NotifyChannel.send(handle, gone, NotifyChannel.Topic.ANYTHING, "");
        return handle.execute("DELETE FROM nodes WHERE id = ?", gone);
    }

    private void writePresence() {
        List<String> games = List.copyOf(unshared);
        if (games.isEmpty()) {
            return;
        }
        games.forEach(unshared::remove);
        try {
            database.write(KEY, handle -> {
                games.forEach(game -> writePresence(handle, game));
                return true;
            });
        } catch (Problem e) {
            unshared.addAll(games);
            throw e;
        }
    }

    private void writePresence(Handle handle, String game) {
        handle.execute("DELETE FROM presence WHERE game = ? AND node = ?", game, node);
        for (Side side : present.getOrDefault(game, Set.of())) {
            handle.execute(
                    "INSERT INTO presence (game, node, side) SELECT ?, id, ? FROM nodes WHERE id = ?",
                    game,
                    side,
                    node);
        }
        NotifyChannel.send(handle, node, NotifyChannel.Topic.PRESENCE, game);
    }

    @Override
    public void close() {
        channel.stop();
        scheduler.close();
        Scheduler.attempt("leaving the cluster", () -> database.write(KEY, handle -> remove(handle, node)));
    }
}
