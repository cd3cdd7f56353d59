package org.igroteka.server.games;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.igroteka.play.games.BySide;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.StoredGame;
import org.igroteka.server.base.Json;
import org.igroteka.server.store.Cluster;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;

/** Finds games by the columns that {@link GameStore} keeps beside each log. */
public final class GameIndex {
    private final Database database;
    private final Cluster cluster;

    /** A game that anyone may join. */
    public record OpenGame(String id, Setup setup, long createdAt) {}

    /** A public game in progress. */
    public record LiveGame(String id, Setup setup, BySide<Seat> seats, long updatedAt) {}

    /** The seats as one JSON value. */
    record Seats(Seat first, Seat second) {}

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

    /** The latest games in which a friend is waiting for a player. Those not yet begun come last, and crowd out none. */
    public List<String> awaiting(Set<String> keyHashes, int limit) {
        String sql = """
                SELECT id FROM games WHERE awaits IN (<keys>)
                    AND (NOT finished OR EXISTS (SELECT 1 FROM owners WHERE game = games.id AND player = awaits))
                ORDER BY version = 0, updated_at DESC, id LIMIT :limit""";
        return database.read(handle -> handle.createQuery(sql)
                .bindList("keys", keyHashes)
                .bind("limit", limit)
                .mapTo(String.class)
                .list());
    }

    /** The latest open challenges. */
    public List<OpenGame> challenges(int limit) {
        String sql = "SELECT id, setup, created_at FROM games WHERE challenge ORDER BY created_at DESC LIMIT ?";
        return database
                .read(handle -> handle.select(sql, limit)
                        .map(readable((row, context) -> new OpenGame(
                                row.getString(1), Json.read(row.getString(2), Setup.class), row.getLong(3))))
                        .list())
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** The public games in progress that began last. */
    public List<LiveGame> live(int limit) {
        String sql = """
                SELECT g.id, g.setup, l.seats, g.updated_at
                FROM (SELECT game, seats FROM live_games ORDER BY began_at DESC LIMIT ?) l JOIN games g ON g.id = l.game""";
        return database
                .read(handle -> handle.select(sql, limit)
                        .map(readable((row, context) -> {
                            Seats seats = Json.read(row.getString(3), Seats.class);
                            return new LiveGame(
                                    row.getString(1),
                                    Json.read(row.getString(2), Setup.class),
                                    new BySide<>(seats.first(), seats.second()),
                                    row.getLong(4));
                        }))
                        .list())
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** A damaged game must not take the whole list with it. Opening it says what is wrong. */
    private static <T> RowMapper<Optional<T>> readable(RowMapper<T> mapper) {
        return (row, context) -> {
            try {
                return Optional.of(mapper.map(row, context));
            } catch (UncheckedIOException damaged) {
                return Optional.empty();
            }
        };
    }

    static void setLive(Handle transaction, StoredGame game, boolean live) {
        if (live) {
            Seats seats = new Seats(game.seats().first(), game.seats().second());
            transaction.execute(
                    "INSERT INTO live_games (game, seats, began_at) VALUES (?, ?, ?)",
                    game.id(),
                    Json.write(seats),
                    game.updatedAt());
        } else {
            transaction.execute("DELETE FROM live_games WHERE game = ?", game.id());
        }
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
