package org.igroteka.server.live;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.igroteka.core.Side;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Scheduler;
import org.igroteka.server.base.Threads;
import org.igroteka.server.games.Caller;
import org.igroteka.server.games.GameReplies;
import org.igroteka.server.games.GameService;
import org.igroteka.server.store.Cluster;
import org.jspecify.annotations.Nullable;

/** Who watches which game on this node, and which players are present on any. */
public final class Rooms implements GameService.Listener, AutoCloseable {
    private static final int SENDERS = 2;

    private final GameService games;
    private final Cluster cluster;
    private final GameReplies replies;
    private final ConcurrentMap<String, Room> rooms = new ConcurrentHashMap<>();
    /** A crowd of spectators takes time to write to, which the player who moved should not wait for. */
    private final ExecutorService senders = Executors.newFixedThreadPool(SENDERS, Threads.named("sender"));

    public Rooms(GameService games, Cluster cluster, GameReplies replies) {
        this.games = games;
        this.cluster = cluster;
        this.replies = replies;
    }

    /** Sends a watcher the game, and from then on its events, until the visit is closed. */
    public Visit enter(String id, Watcher watcher, @Nullable Integer since) {
        StoredGame game = games.get(id);
        replies.refreshNames(game);
        Room room = rooms.compute(
                id, (key, existing) -> (existing == null ? new Room(game, replies, cluster) : existing).reserve());
        Visit visit = new Visit(id, room, watcher);
        try {
            // What was committed before the room was there reached no room, so read the game again.
            room.enter(watcher, games.get(id), since);
            return visit;
        } catch (RuntimeException e) {
            visit.close();
            throw e;
        }
    }

    /** One watcher's stay in a room. */
    public final class Visit {
        private final String id;
        private final Room room;
        private final Watcher watcher;

        private Visit(String id, Room room, Watcher watcher) {
            this.id = id;
            this.room = room;
            this.watcher = watcher;
        }

        /** Marks the caller's seats as present, and asks to be told who else is. */
        public void hello(Caller caller) {
            room.advance(games.get(id));
            refreshPresence(Set.of(id));
            room.introduce(watcher, caller);
        }

        public int version() {
            return room.version();
        }

        public void close() {
            room.leave(watcher);
            rooms.computeIfPresent(id, (key, held) -> held.release() ? null : held);
        }
    }

    public Set<String> watched() {
        return rooms.keySet();
    }

    /** Reads again who is connected to other nodes. */
    public synchronized void refreshPresence(Set<String> ids) {
        List<String> watched = ids.stream().filter(rooms::containsKey).toList();
        if (watched.isEmpty()) {
            return;
        }
        Map<String, Set<Side>> elsewhere = cluster.presentElsewhere(watched);
        for (String id : watched) {
            Room room = rooms.get(id);
            if (room != null) {
                room.setPresentElsewhere(elsewhere.getOrDefault(id, Set.of()));
            }
        }
    }

    /** Those of these games to which a player is connected, on any node. */
    public Set<String> attended(List<String> ids) {
        Set<String> attended = new HashSet<>(cluster.presentElsewhere(ids).keySet());
        for (String id : ids) {
            Room room = rooms.get(id);
            if (room != null && !room.presentHere().isEmpty()) {
                attended.add(id);
            }
        }
        return attended;
    }

    @Override
    public void changed(StoredGame game, @Nullable String client) {
        inRoom(game.id(), room -> room.advance(game));
    }

    @Override
    public void deleted(String id) {
        inRoom(id, Room::dismiss);
    }

    public void chatChanged(String id) {
        inRoom(id, Room::tellPlayersOfChat);
    }

    private void inRoom(String id, Consumer<Room> task) {
        Room room = rooms.get(id);
        if (room != null && !senders.isShutdown()) {
            senders.execute(() -> Scheduler.attempt("sending an event", () -> task.accept(room)));
        }
    }

    @Override
    public void close() {
        Threads.finish(senders);
    }
}
