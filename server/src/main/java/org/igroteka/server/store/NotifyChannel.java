package org.igroteka.server.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import org.jdbi.v3.core.Handle;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One node's end of the PostgreSQL channel on which nodes say what has changed. The change itself is in the tables. */
final class NotifyChannel {
    private static final Logger LOG = LoggerFactory.getLogger(NotifyChannel.class);
    private static final Duration POLL = Duration.ofMillis(250);
    private static final int QUIET_POLLS_BEFORE_CHECK = 8;

    enum Topic {
        GAME,
        PRESENCE,
        CHAT,
        ANYTHING
    }

    private final Location location;
    private final String node;
    private volatile boolean stopped;

    NotifyChannel(Location location, String node) {
        this.location = location;
        this.node = node;
    }

    static void send(Handle transaction, String from, Topic topic, String game) {
        transaction.execute("SELECT pg_notify(?, ?)", Cluster.CHANNEL, text(from, topic, game));
    }

    static String text(String from, Topic topic, String game) {
        return from + " " + topic + " " + game;
    }

    /** Passes on other nodes' news until stopped, or until the connection or the listener fails. */
    void listen(Cluster.Listener listener) {
        try (Connection connection = location.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("LISTEN " + Cluster.CHANNEL);
            listener.anythingChanged();
            int quietPolls = 0;
            while (!stopped) {
                PGNotification[] received =
                        connection.unwrap(PGConnection.class).getNotifications((int) POLL.toMillis());
                Arrays.stream(received)
                        .map(PGNotification::getParameter)
                        .distinct()
                        .forEach(text -> deliver(text, listener));
                quietPolls = received.length == 0 ? quietPolls + 1 : 0;
                if (quietPolls == QUIET_POLLS_BEFORE_CHECK) {
                    // A connection that only listens would never notice that its server had vanished.
                    statement.execute("SELECT 1");
                    quietPolls = 0;
                }
            }
        } catch (SQLException e) {
            LOG.debug("Not listening to other nodes: {}", e.getMessage());
        }
    }

    private void deliver(String text, Cluster.Listener listener) {
        String[] parts = text.split(" ", 3);
        if (parts.length < 3 || parts[0].equals(node)) {
            return;
        }
        if (parts[1].equals(Topic.GAME.name())) {
            listener.gameChanged(parts[2]);
        } else if (parts[1].equals(Topic.PRESENCE.name())) {
            listener.presenceChanged(parts[2]);
        } else if (parts[1].equals(Topic.CHAT.name())) {
            listener.chatChanged(parts[2]);
        } else {
            listener.anythingChanged();
        }
    }

    void stop() {
        stopped = true;
    }
}
