package org.igroteka.server.games;

import java.util.List;
import java.util.Set;
import org.igroteka.server.store.Cluster;
import org.igroteka.server.store.Database;

/** Finds games by the columns that {@link GameStore} keeps beside each log. */
public final class GameIndex {
    private final Database database;
    private final Cluster cluster;

    /** A game that anyone may join. */
    public record OpenGame(String id, long createdAt) {}

    /** A running clock. */
    public record Deadline(String game, long uptime) {}

    public GameIndex(Database database, Cluster cluster) {
        this.database = database;
        this.cluster = cluster;
    }

    /** The games under any of a player's keys: the unfinished first, and then the latest first. */
    public List<String> ownedBy(Set<String> keyHashes, int offset, int limit) {
        String sql = """
                SELECT id FROM games WHERE id IN (SELECT game FROM owners WHERE player IN (<keys>))
                ORDER BY finished, updated_at DESC, id LIMIT :limit OFFSET :offset""";
        return database.read(handle -> handle.createQuery(sql)
                .bindList("keys", keyHashes)
                .bind("limit", limit)
                .bind("offset", offset)
                .mapTo(String.class)
                .list());
    }

    /** The latest games on a player's list in which a friend is waiting for them. */
    public List<String> awaiting(Set<String> keyHashes, int limit) {
        String sql = """
                SELECT g.id FROM games g JOIN owners o ON o.game = g.id AND o.player = g.awaits
                WHERE g.awaits IN (<keys>) ORDER BY g.updated_at DESC, g.id LIMIT :limit""";
        return database.read(handle -> handle.createQuery(sql)
                .bindList("keys", keyHashes)
                .bind("limit", limit)
                .mapTo(String.class)
                .list());
    }

    /** The latest open challenges. */
    public List<OpenGame> challenges(int limit) {
        String sql = "SELECT id, created_at FROM games WHERE challenge ORDER BY created_at DESC LIMIT ?";
        return database.read(handle -> handle.select(sql, limit)
                .map((row, context) -> new OpenGame(row.getString(1), row.getLong(2)))
                .list());
    }

    /** The running clocks that are nearest to their end. */
    public List<Deadline> nextDeadlines(int limit) {
        String sql = "SELECT id, deadline FROM games WHERE deadline IS NOT NULL ORDER BY deadline LIMIT ?";
        return database.read(handle -> handle.select(sql, limit)
                .map((row, context) -> new Deadline(row.getString(1), row.getLong(2)))
                .list());
    }

    public void clearDeadline(String game, int version) {
        database.write(
                game,
                handle ->
                        handle.execute("UPDATE games SET deadline = NULL WHERE id = ? AND version = ?", game, version));
    }

    /** The games in which this node owes the computer's turn, after taking over those of nodes that have died. */
    public List<String> computerTurns(int limit) {
        String node = cluster.node();
        String orphaned = "thinker IS NOT NULL AND thinker != ? AND thinker NOT IN (SELECT id FROM nodes)";
        List<String> orphans = database.read(
                handle -> handle.select("SELECT id FROM games WHERE " + orphaned + " LIMIT ?", node, limit)
                        .mapTo(String.class)
                        .list());
        for (String game : orphans) {
            database.write(
                    game,
                    handle -> handle.execute(
                            "UPDATE games SET thinker = ? WHERE id = ? AND " + orphaned, node, game, node));
        }
        return database.read(handle -> handle.select(
                        "SELECT id FROM games WHERE thinker = ? ORDER BY updated_at LIMIT ?", node, limit)
                .mapTo(String.class)
                .list());
    }
}
