package org.igroteka.server.live;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.igroteka.core.Side;
import org.igroteka.server.base.Json;
import org.igroteka.server.game.BySide;
import org.igroteka.server.game.Credentials;
import org.igroteka.server.game.Entry;
import org.igroteka.server.game.StoredGame;
import org.igroteka.server.store.Cluster;
import org.jspecify.annotations.Nullable;

/** The watchers of one game on this node. Each is sent every version once and in order. */
final class Room {
    private final GameJson json;
    private final Cluster cluster;
    private final AtomicInteger visits = new AtomicInteger();
    private final Set<Watcher> watchers = new LinkedHashSet<>();
    /** The watchers who have said hello, and the sides that each holds. */
    private final Map<Watcher, List<Side>> introduced = new HashMap<>();

    private Set<Side> presentHere = Set.of();
    private Set<Side> presentElsewhere = Set.of();
    private StoredGame sent;

    private record Presence(String type, int version, BySide<Boolean> present) {}

    Room(StoredGame game, GameJson json, Cluster cluster) {
        this.sent = game;
        this.json = json;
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
        watcher.send(json.greeting(sent, since));
        watchers.add(watcher);
    }

    synchronized void advance(StoredGame latest) {
        for (Entry entry : latest.log().after(sent.version())) {
            StoredGame next = entry.version() == latest.version() ? latest : sent.apply(entry);
            String news = json.news(next);
            sent = next;
            // A send that fails may make its watcher leave at once.
            List.copyOf(watchers).forEach(watcher -> watcher.send(news));
        }
    }

    synchronized void introduce(Watcher watcher, Credentials caller) {
        if (!watchers.contains(watcher)) {
            return;
        }
        introduced.put(watcher, sent.sidesOf(caller));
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
        return Json.write(new Presence("presence", sent.version(), present()));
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
