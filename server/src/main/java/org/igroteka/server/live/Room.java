package org.igroteka.server.live;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.igroteka.core.Side;
import org.igroteka.play.games.BySide;
import org.igroteka.play.games.Entry;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Json;
import org.igroteka.server.games.Caller;
import org.igroteka.server.games.GameReplies;
import org.igroteka.server.games.LoggedEvent;
import org.igroteka.server.store.Cluster;
import org.jspecify.annotations.Nullable;

/** The watchers of one game on this node. Each is sent every version once and in order. */
final class Room {
    private final GameReplies replies;
    private final Cluster cluster;
    private final AtomicInteger visits = new AtomicInteger();
    private final Set<Watcher> watchers = new LinkedHashSet<>();
    /** The watchers who have said hello, and the sides that each holds. */
    private final Map<Watcher, List<Side>> introduced = new HashMap<>();

    private Set<Side> presentHere = Set.of();
    private Set<Side> presentElsewhere = Set.of();
    private StoredGame sent;

    Room(StoredGame game, GameReplies replies, Cluster cluster) {
        this.sent = game;
        this.replies = replies;
        this.cluster = cluster;
    }

    Room reserve() {
        visits.incrementAndGet();
        return this;
    }

    /** Ends a reservation, and says whether it was the last. */
    boolean release() {
        return visits.decrementAndGet() == 0;
    }

    synchronized void enter(Watcher watcher, StoredGame latest, @Nullable Integer since) {
        advance(latest);
        watcher.send(Json.write(new SocketMessage.Game(replies.game(sent, since))));
        watchers.add(watcher);
    }

    synchronized void advance(StoredGame latest) {
        for (Entry entry : latest.log().after(sent.version())) {
            StoredGame next = entry.version() == latest.version() ? latest : sent.apply(entry);
            String message = Json.write(new EventMessage(LoggedEvent.of(entry), replies.state(next)));
            sent = next;
            // A send that fails may make its watcher leave at once.
            List.copyOf(watchers).forEach(watcher -> watcher.send(message));
        }
        if (latest.version() == sent.version()) {
            // With no event to show for it, its rematch may have been deleted.
            sent = latest;
        }
    }

    synchronized void introduce(Watcher watcher, Caller caller) {
        if (!watchers.contains(watcher)) {
            return;
        }
        introduced.put(watcher, caller.sidesIn(sent));
        if (!recountPresence()) {
            watcher.send(presenceJson());
        }
    }

    synchronized void leave(Watcher watcher) {
        watchers.remove(watcher);
        List<Side> sides = introduced.remove(watcher);
        if (sides != null && !sides.isEmpty()) {
            recountPresence();
        }
    }

    synchronized void setPresentElsewhere(Set<Side> sides) {
        BySide<Boolean> before = present();
        presentElsewhere = sides;
        announceIfChanged(before);
    }

    private boolean recountPresence() {
        BySide<Boolean> before = present();
        Set<Side> here = introduced.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        if (!here.equals(presentHere)) {
            presentHere = here;
            cluster.sharePresence(sent.id(), here);
        }
        return announceIfChanged(before);
    }

    private boolean announceIfChanged(BySide<Boolean> before) {
        if (before.equals(present())) {
            return false;
        }
        String message = presenceJson();
        List.copyOf(introduced.keySet()).forEach(watcher -> watcher.send(message));
        return true;
    }

    private BySide<Boolean> present() {
        return BySide.of(side -> presentHere.contains(side)
                || presentElsewhere.contains(side)
                || sent.seats().get(side).level() != null);
    }

    private String presenceJson() {
        return Json.write(new SocketMessage.Presence(sent.version(), present()));
    }

    synchronized void tellPlayersOfChat() {
        String message = Json.write(new SocketMessage.Chat(sent.version()));
        Map.copyOf(introduced).forEach((watcher, sides) -> {
            if (!sides.isEmpty()) {
                watcher.send(message);
            }
        });
    }

    synchronized Set<Side> presentHere() {
        return presentHere;
    }

    synchronized int version() {
        return sent.version();
    }

    synchronized void dismiss() {
        List.copyOf(watchers).forEach(Watcher::gone);
    }
}
