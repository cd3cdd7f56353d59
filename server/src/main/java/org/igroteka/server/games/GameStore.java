package org.igroteka.server.games;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.igroteka.server.store.Cluster;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Location;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.SqlStatement;
import org.jdbi.v3.core.statement.Update;
import org.jspecify.annotations.Nullable;

/** Games and their logs as rows. It knows nothing of what the JSON in them means. */
public final class GameStore {
    private static final String ADVANCE = """
            UPDATE games SET version = :version, updated_at = :updated, finished = :finished,
                challenge = :challenge, deadline = :deadline, thinker = :thinker, awaits = :awaits
            WHERE id = :id AND version = :version - 1""";

    /** On PostgreSQL each statement is a round trip, so an event takes just one. */
    private static final String ADVANCE_LOG_AND_ANNOUNCE = "WITH advanced AS (" + ADVANCE + " RETURNING id), " + """
            logged AS (INSERT INTO events (game, version, happened_at, uptime, body)
                       SELECT id, :version, :at, :uptime, :body FROM advanced)
            SELECT pg_notify(:channel, :news) FROM advanced""";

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
    public record SearchColumns(
            long updatedAt,
            boolean finished,
            boolean challenge,
            @Nullable Long deadline,
            boolean computerToAct,
            @Nullable String awaits) {}

    /** A game to insert, and the players whose lists show it. */
    public record NewRow(Head head, SearchColumns columns, Set<String> owners) {}

    /**
     * An event with all that is committed together with it.
     *
     * @param newOwner the player who has joined by it
     * @param rematch the game that it starts
     */
    public record Append(
            String game,
            EventRow event,
            SearchColumns columns,
            @Nullable String newOwner,
            @Nullable NewRow rematch) {}

    public GameStore(Database database, Cluster cluster) {
        this.database = database;
        this.cluster = cluster;
    }

    public void insert(NewRow game) {
        database.write(game.head().id(), handle -> insert(handle, game));
    }

    boolean insert(Handle handle, NewRow game) {
        Head head = game.head();
        Update insert = handle.createUpdate("""
                INSERT INTO games (id, setup, created_at, version, updated_at, finished, challenge, deadline, thinker, awaits)
                VALUES (:id, :setup, :at, 0, :updated, :finished, :challenge, :deadline, :thinker, :awaits)""");
        bind(insert, game.columns())
                .bind("id", head.id())
                .bind("setup", head.setup())
                .bind("at", head.createdAt())
                .execute();
        game.owners().forEach(owner -> addOwner(handle, head.id(), owner));
        return true;
    }

    /**
     * Commits an event, unless another has taken its version or the game is gone.
     *
     * @param consequences more work for the same transaction, done only if the event is taken
     */
    public boolean append(Append append, Consumer<Handle> consequences) {
        Function<Handle, Boolean> work = handle -> {
            if (!log(handle, append)) {
                return false;
            }
            if (append.newOwner() != null) {
                addOwner(handle, append.game(), append.newOwner());
            }
            if (append.rematch() != null) {
                insert(handle, append.rematch());
            }
            consequences.accept(handle);
            return true;
        };
        // A result locks its players' ratings too.
        return append.columns().finished()
                ? database.writeAlone(append.game(), work)
                : database.write(append.game(), work);
    }

    private boolean log(Handle handle, Append append) {
        EventRow event = append.event();
        if (database.location() instanceof Location.Postgres) {
            return bind(handle.createQuery(ADVANCE_LOG_AND_ANNOUNCE), append.columns())
                    .bind("id", append.game())
                    .bind("version", event.version())
                    .bind("at", event.at())
                    .bind("uptime", event.uptime())
                    .bind("body", event.body())
                    .bind("channel", Cluster.CHANNEL)
                    .bind("news", cluster.announcement(append.game()))
                    .scanResultSet((rows, context) -> rows.get().next());
        }
        Update advance = bind(handle.createUpdate(ADVANCE), append.columns());
        if (advance.bind("id", append.game()).bind("version", event.version()).execute() == 0) {
            return false;
        }
        handle.execute(
                "INSERT INTO events (game, version, happened_at, uptime, body) VALUES (?, ?, ?, ?, ?)",
                append.game(),
                event.version(),
                event.at(),
                event.uptime(),
                event.body());
        return true;
    }

    private <T extends SqlStatement<T>> T bind(T statement, SearchColumns columns) {
        return statement
                .bind("updated", columns.updatedAt())
                .bind("awaits", columns.awaits())
                .bind("finished", columns.finished())
                .bind("challenge", columns.challenge())
                .bind("deadline", columns.deadline())
                .bind("thinker", columns.computerToAct() ? cluster.node() : null);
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

    private static Head head(ResultSet row) throws SQLException {
        return new Head(row.getString(1), row.getString(2), row.getLong(3), row.getInt(4));
    }
}
