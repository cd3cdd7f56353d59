package org.igroteka.server;

import java.util.Set;
import org.igroteka.server.computer.ComputerPlayer;
import org.igroteka.server.games.GameService;
import org.igroteka.server.live.Rooms;
import org.igroteka.server.store.Cluster;

/** Reads what other nodes have written, where someone on this node is waiting for it. */
record ClusterListener(GameService games, Rooms rooms, ComputerPlayer computer) implements Cluster.Listener {
    @Override
    public void gameChanged(String game) {
        if (rooms.watched().contains(game) || computer.isThinkingAbout(game)) {
            games.findAll(Set.of(game), damaged -> {});
        }
    }

    @Override
    public void presenceChanged(String game) {
        rooms.refreshPresence(Set.of(game));
    }

    @Override
    public void chatChanged(String game) {
        rooms.chatChanged(game);
    }

    @Override
    public void anythingChanged() {
        Set<String> watched = Set.copyOf(rooms.watched());
        games.findAll(watched, damaged -> {});
        rooms.refreshPresence(watched);
    }
}
