package org.igroteka.server.games;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.igroteka.server.store.Cluster;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Update;
import org.jspecify.annotations.Nullable;

/** Games and their logs as rows. It knows nothing of what the JSON in them means. */
public final class GameStore {
    private final Database database;
    private final Cluster cluster;

    /** What never changes in a game. */
    public record Head(String id, String setup, long createdAt, int oldClockEvents) {}

    /** One entry of a log. */
    public record EventRow(int version, long at, long uptime, String body) {}

    /** A game's version, and the events that lead up to it from an earlier one. */
    public record Tail(int version, List<EventRow> events) {}

    /**
     * What a game is searched by.
     *
     * @param deadline the uptime at which a flag falls
     * @param awaits the player that a friend is waiting for
     */
    public record Standing(
            long updatedAt,
            boolean finished,
            boolean challenge,
            @Nullable Long deadline,
            boolean computerToAct,
            @Nullable String awaits) {}

    /** A game to insert, and the players whose lists show it. */
    public record NewRow(Head head, Standing standing, Set<String> owners) {}

    /**
     * An event with all that is committed together with it.
     *
     * @param newOwner the player who has joined by it
     * @param rematch the game that it starts
     */
    public record Append(
            String game,
            EventRow event,
            Standing standing,
            @Nullable String newOwner,
            @Nullable NewRow rematch) {}

    /** A running clock. */
    public record Deadline(String game, long uptime) {}

    public GameStore(Database database, Cluster cluster) {
        this.database = database;
        this.cluster = cluster;
    }

    public void insert(NewRow game) {
        database.write(game.head().id(), handle -> insert(handle, game));
    }

    private boolean insert(Handle handle, NewRow game) {
        Head head = game.head();
        Update insert = handle.createUpdate("""
                INSERT INTO games (id, setup, created_at, version, updated_at, finished, challenge, deadline, thinker, awaits)
                VALUES (:id, :setup, :at, 0, :updated, :finished, :challenge, :deadline, :thinker, :awaits)""");
        bind(insert, game.standing())
                .bind("id", head.id())
                .bind("setup", head.setup())
                .bind("at", head.createdAt())
                .execute();
        game.owners().forEach(owner -> addOwner(handle, head.id(), owner));
        return true;
    }

    /** Commits an event, unless another has taken its version or the game is gone. */
    public boolean append(Append append) {
        String game = append.game();
        EventRow event = append.event();
        return database.write(game, handle -> {
            Update advance = handle.createUpdate("""
                    UPDATE games SET version = :version, updated_at = :updated, finished = :finished,
                        challenge = :challenge, deadline = :deadline, thinker = :thinker, awaits = :awaits
                    WHERE id = :id AND version = :version - 1""");
            if (bind(advance, append.standing())
                            .bind("id", game)
                            .bind("version", event.version())
                            .execute()
                    == 0) {
                return false;
            }
            handle.execute(
                    "INSERT INTO events (game, version, happened_at, uptime, body) VALUES (?, ?, ?, ?, ?)",
                    game,
                    event.version(),
                    event.at(),
                    event.uptime(),
                    event.body());
            if (append.newOwner() != null) {
                addOwner(handle, game, append.newOwner());
            }
            if (append.rematch() != null) {
                insert(handle, append.rematch());
            }
            cluster.announce(handle, game);
            return true;
        });
    }

    private Update bind(Update update, Standing standing) {
        return update.bind("updated", standing.updatedAt())
                .bind("awaits", standing.awaits())
                .bind("finished", standing.finished())
                .bind("challenge", standing.challenge())
                .bind("deadline", standing.deadline())
                .bind("thinker", standing.computerToAct() ? cluster.node() : null);
    }

    private static void addOwner(Handle handle, String game, String owner) {
        handle.execute("INSERT INTO owners (player, game) VALUES (?, ?) ON CONFLICT DO NOTHING", owner, game);
    }

    /** Takes a game off these players' lists, and deletes it once it is on nobody's. */
    public void disown(String game, Set<String> owners) {
        database.write(game, handle -> {
            // Locks the game, so that of two owners who leave at once the second sees that it is the last.
            handle.execute("UPDATE games SET version = version WHERE id = ?", game);
            owners.forEach(owner -> handle.execute("DELETE FROM owners WHERE game = ? AND player = ?", game, owner));
            handle.execute(
                    "DELETE FROM games WHERE id = ? AND NOT EXISTS (SELECT 1 FROM owners WHERE game = ?)", game, game);
            cluster.announce(handle, game);
            return true;
        });
    }

    public void clearDeadline(String game, int version) {
        database.write(
                game,
                handle ->
                        handle.execute("UPDATE games SET deadline = NULL WHERE id = ? AND version = ?", game, version));
    }

    public Optional<Head> head(String game) {
        String sql = "SELECT id, setup, created_at, old_clock_events FROM games WHERE id = ?";
        return database.read(handle ->
                handle.select(sql, game).map((row, context) -> head(row)).findOne());
    }

    /** The events after a version, or nothing if the database lacks the game or that version of it. */
    public Optional<Tail> eventsAfter(String game, int version) {
        String sql = """
                SELECT e.version, e.happened_at, e.uptime, e.body, g.version
                FROM games g LEFT JOIN events e ON e.game = g.id AND e.version > ?
                WHERE g.id = ? AND g.version >= ? ORDER BY e.version""";
        return database.read(handle ->
                handle.select(sql, version, game, version).scanResultSet((rows, context) -> tail(rows.get())));
    }

    private static Optional<Tail> tail(ResultSet rows) throws SQLException {
        List<EventRow> events = new ArrayList<>();
        Integer version = null;
        while (rows.next()) {
            version = rows.getInt(5);
            if (rows.getString(4) != null) {
                events.add(new EventRow(rows.getInt(1), rows.getLong(2), rows.getLong(3), rows.getString(4)));
            }
        }
        return Optional.ofNullable(version).map(last -> new Tail(last, events));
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

    /** The latest open challenges, as their ids and the times when they were made. */
    public List<Map.Entry<String, Long>> challenges(int limit) {
        String sql = "SELECT id, created_at FROM games WHERE challenge ORDER BY created_at DESC LIMIT ?";
        return database.read(handle -> handle.select(sql, limit)
                .map((row, context) -> Map.entry(row.getString(1), row.getLong(2)))
                .list());
    }

    /** The running clocks that are nearest to their end. */
    public List<Deadline> nextDeadlines(int limit) {
        String sql = "SELECT id, deadline FROM games WHERE deadline IS NOT NULL ORDER BY deadline LIMIT ?";
        return database.read(handle -> handle.select(sql, limit)
                .map((row, context) -> new Deadline(row.getString(1), row.getLong(2)))
                .list());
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

    private static Head head(ResultSet row) throws SQLException {
        return new Head(row.getString(1), row.getString(2), row.getLong(3), row.getInt(4));
    }
}
