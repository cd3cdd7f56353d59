package org.igroteka.server.store;

import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.igroteka.core.Side;
import org.igroteka.server.base.Secrets;
import org.jdbi.v3.core.Handle;

/** This node's dealings with the others that share its database. The defaults are those of a node that is alone. */
public interface Cluster extends AutoCloseable {
    /** The PostgreSQL channel on which nodes pass news. */
    String CHANNEL = "igroteka";

    /** Hears what other nodes have done. */
    interface Listener {
        void gameChanged(String game);

        void presenceChanged(String game);

        void chatChanged(String game);

        /** Notifications may have been lost, so any game and any presence may have changed. */
        void anythingChanged();
    }

    static Cluster of(Database database) {
        String node = Secrets.newId();
        return database.location() instanceof Location.Postgres ? new PostgresCluster(database, node) : () -> node;
    }

    /** This node's id, which is new at each start. */
    String node();

    default void join(Listener listener) {}

    /** Tells the other nodes, if the transaction commits, that a game has changed. */
    default void announce(Handle transaction, String game) {}

    /** What {@link #announce} would send on {@link #CHANNEL}, for a statement that sends it with no round trip of its own. */
    default String announcement(String game) {
        return "";
    }

    /** The same for a game's chat. */
    default void announceChat(Handle transaction, String game) {}

    /** Tells the other nodes, soon, which sides of a game are connected here. */
    default void sharePresence(String game, Set<Side> sides) {}

    /** Which sides of these games are connected to other nodes. */
    default Map<String, Set<Side>> presentElsewhere(Collection<String> games) {
        return Map.of();
    }

    @Override
    default void close() {}
}
