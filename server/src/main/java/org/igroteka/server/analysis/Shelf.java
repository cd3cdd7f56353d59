package org.igroteka.server.analysis;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import org.igroteka.core.InputException;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.RateLimiter;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;

/** Saved analyses, kept as PGN. Whoever has an id may read that one; only the player who saved it may change it. */
public final class Shelf {
    static final int MAX_PER_PLAYER = 200;
    private static final long MAX_BYTES_PER_PLAYER = 16 * 1024 * 1024;

    /** Player keys cost nothing, so what one address writes is limited too. */
    private static final int BYTES_PER_MINUTE = 2 * 1024 * 1024;

    private static final int MINUTES_SAVED = 5;

    private final Database database;
    private final RateLimiter written = new RateLimiter(BYTES_PER_MINUTE, Duration.ofMinutes(1), MINUTES_SAVED);

    /** Who is saving: the address that the quotas charge, and the hash of the player's key. */
    public record Author(String client, String player) {}

    /** An analysis as it is kept. */
    public record Saved(String player, String pgn) {}

    /** An analysis in its player's list. */
    public record Listed(String id, Heading heading, long updatedAt) {}

    private record Row(String id, String player, String heading, String pgn, int size) {}

    public Shelf(Database database) {
        this.database = database;
    }

    /** Saves a new analysis, and returns its id. */
    public String add(Author author, AnnotatedGame game) {
        Row row = row(Secrets.newId(), author, game);
        store(row, "INSERT INTO analyses (heading, pgn, size, updated_at, id, player) VALUES (?, ?, ?, ?, ?, ?)");
        return row.id();
    }

    public void replace(String id, Author author, AnnotatedGame game) {
        store(
                row(id, author, game),
                "UPDATE analyses SET heading = ?, pgn = ?, size = ?, updated_at = ? WHERE id = ? AND player = ?");
    }

    private Row row(String id, Author author, AnnotatedGame game) {
        written.take(author.client(), Refusal.RATE_LIMITED, "you are saving too much");
        String pgn = Pgn.write(game);
        int size = pgn.getBytes(StandardCharsets.UTF_8).length;
        if (size > Import.MAX_BYTES) {
            throw new InputException("record-too-large", "an analysis may take up 2 MB at most");
        }
        written.charge(author.client(), size);
        return new Row(id, author.player(), Json.write(Heading.of(game)), pgn, size);
    }

    private void store(Row row, String sql) {
        long now = System.currentTimeMillis();
        int changed = database.write(
                row.player(),
                handle -> hasRoom(handle, row)
                        ? handle.execute(sql, row.heading(), row.pgn(), row.size(), now, row.id(), row.player())
                        : -1);
        if (changed < 0) {
            throw new InputException("too-many-analyses", "you have no room for more analyses; delete some");
        }
        requireFound(changed);
    }

    private static boolean hasRoom(Handle handle, Row row) {
        List<Long> others = handle.select(
                        "SELECT size FROM analyses WHERE player = ? AND id <> ?", row.player(), row.id())
                .mapTo(Long.class)
                .list();
        long bytes = row.size() + others.stream().mapToLong(Long::longValue).sum();
        return others.size() < MAX_PER_PLAYER && bytes <= MAX_BYTES_PER_PLAYER;
    }

    public Saved get(String id) {
        return database.read(handle -> handle.select("SELECT player, pgn FROM analyses WHERE id = ?", id)
                        .map((rows, context) -> new Saved(rows.getString(1), rows.getString(2)))
                        .findOne())
                .orElseThrow(Shelf::notFound);
    }

    /** A player's analyses, the latest first. */
    public List<Listed> list(String player) {
        String sql = "SELECT id, heading, updated_at FROM analyses WHERE player = ? ORDER BY updated_at DESC, id";
        return database.read(handle -> handle.select(sql, player)
                .map((rows, context) ->
                        new Listed(rows.getString(1), Json.read(rows.getString(2), Heading.class), rows.getLong(3)))
                .list());
    }

    public void delete(String id, String player) {
        requireFound(database.write(
                player, handle -> handle.execute("DELETE FROM analyses WHERE id = ? AND player = ?", id, player)));
    }

    private static void requireFound(int rows) {
        if (rows == 0) {
            throw notFound();
        }
    }

    private static Problem notFound() {
        return Refusal.NOT_FOUND.because("there is no such analysis");
    }
}
