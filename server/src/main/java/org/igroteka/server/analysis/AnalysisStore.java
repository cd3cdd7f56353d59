package org.igroteka.server.analysis;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.igroteka.play.analysis.Heading;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.players.Player;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Saved analyses, kept as PGN. Whoever has an id may read that one; only the player who saved it may change it. */
final class AnalysisStore {
    private final Database database;
    private final Room room;

    /** What one player may keep. */
    record Room(int analyses, long bytes) {
        static final Room USUAL = new Room(2_000, 16 * 1024 * 1024);
    }

    /** An analysis as it is kept, under the hash of one of its player's keys. */
    record Row(String player, String pgn, @Nullable String game, int version) {}

    /** What to save. The version is the one that the change was made to, or 0 for a new analysis. */
    record Change(String pgn, @Nullable String game, int version) {
        int size() {
            return pgn.getBytes(StandardCharsets.UTF_8).length;
        }
    }

    /** The version after a save. A refusal is returned and not thrown, since other writes share the transaction. */
    private record Attempt(int version, @Nullable Problem refusal) {
        static Attempt refused(Problem refusal) {
            return new Attempt(0, refusal);
        }
    }

    AnalysisStore(Database database, Room room) {
        this.database = database;
        this.room = room;
    }

    /** Gives the new version. Saving what is there already changes nothing, so a save can safely be repeated. */
    int save(String id, Player player, Change change, Heading heading) {
        Attempt attempt = database.write(player.id(), handle -> attempt(handle, id, player, change, heading));
        Problem refusal = attempt.refusal();
        if (refusal != null) {
            throw refusal;
        }
        return attempt.version();
    }

    private Attempt attempt(Handle handle, String id, Player player, Change change, Heading heading) {
        Row stored = find(handle, id).orElse(null);
        if (stored == null ? change.version() != 0 : !player.keyHashes().contains(stored.player())) {
            return Attempt.refused(notFound());
        }
        if (stored != null && stored.pgn().equals(change.pgn())) {
            return new Attempt(stored.version(), null);
        }
        if (!hasRoom(handle, id, player, change, stored == null)) {
            return Attempt.refused(Refusal.TOO_MANY_ANALYSES.because("you have no room for more; delete some"));
        }
        String sql = """
                INSERT INTO analyses (id, player, game, heading, pgn, size, updated_at, version)
                VALUES (:id, :player, :game, :heading, :pgn, :size, :now, 1)
                ON CONFLICT (id) DO UPDATE
                SET heading = :heading, pgn = :pgn, size = :size, updated_at = :now, version = analyses.version + 1
                WHERE analyses.version = :version""";
        int written = handle.createUpdate(sql)
                .bind("id", id)
                .bind("player", player.keyHash())
                .bind("game", change.game())
                .bind("heading", Json.write(heading))
                .bind("pgn", change.pgn())
                .bind("size", change.size())
                .bind("now", System.currentTimeMillis())
                .bind("version", change.version())
                .execute();
        return written == 0
                ? Attempt.refused(Refusal.STALE.because("the analysis has been changed since that version"))
                : new Attempt(find(handle, id).orElseThrow().version(), null);
    }

    /** Joining two players may leave one with too many analyses, who can still change each of them. */
    private boolean hasRoom(Handle handle, String id, Player player, Change change, boolean isNew) {
        return handle.select(
                        "SELECT COUNT(*), COALESCE(SUM(size), 0) FROM analyses WHERE player IN (<keys>) AND id <> :id")
                .bindList("keys", player.keyHashes())
                .bind("id", id)
                .map((others, context) -> (!isNew || others.getInt(1) < room.analyses())
                        && others.getLong(2) + change.size() <= room.bytes())
                .one();
    }

    Row get(String id) {
        return database.read(handle -> find(handle, id)).orElseThrow(AnalysisStore::notFound);
    }

    private static Optional<Row> find(Handle handle, String id) {
        return handle.select("SELECT player, pgn, game, version FROM analyses WHERE id = ?", id)
                .map((row, context) -> new Row(row.getString(1), row.getString(2), row.getString(3), row.getInt(4)))
                .findOne();
    }

    /** A player's analyses, or only the notes on one game, the latest first. */
    List<ListedAnalysis> list(Player player, @Nullable String game) {
        String sql = """
                SELECT id, heading, game, updated_at FROM analyses
                WHERE player IN (<keys>) AND (:game = '' OR game = :game) ORDER BY updated_at DESC, id""";
        return database.read(handle -> handle.select(sql)
                .bindList("keys", player.keyHashes())
                .bind("game", game == null ? "" : game)
                .map((row, context) -> new ListedAnalysis(
                        row.getString(1), Json.read(row.getString(2), Heading.class), row.getString(3), row.getLong(4)))
                .list());
    }

    void delete(String id, Player player) {
        int deleted = database.write(
                player.id(),
                handle -> handle.createUpdate("DELETE FROM analyses WHERE id = :id AND player IN (<keys>)")
                        .bind("id", id)
                        .bindList("keys", player.keyHashes())
                        .execute());
        if (deleted == 0) {
            throw notFound();
        }
    }

    static Problem notFound() {
        return Refusal.NOT_FOUND.because("there is no such analysis");
    }
}
