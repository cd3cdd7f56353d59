package org.igroteka.server.progress;

import java.util.List;
import org.igroteka.play.puzzles.PuzzleAttempt;
import org.igroteka.play.puzzles.PuzzleHistory;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.players.Player;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;

/** Progress as rows. Each key has rows of its own, and a player's are joined as they are read. */
final class ProgressStore {
    /** For a key, a game and a table. The device names the lessons and puzzles, so nothing else bounds them. */
    static final int MAX_ROWS = 5000;

    private final Database database;

    ProgressStore(Database database) {
        this.database = database;
    }

    Progress read(Player player, String game) {
        return database.read(handle -> new Progress(
                handle.select("SELECT DISTINCT lesson FROM finished_lessons"
                                + " WHERE player IN (<keys>) AND game = :game ORDER BY lesson")
                        .bindList("keys", List.copyOf(player.keyHashes()))
                        .bind("game", game)
                        .mapTo(String.class)
                        .list(),
                PuzzleHistory.join(player.keyHashes().stream()
                        .map(keyHash -> history(handle, keyHash, game))
                        .toList())));
    }

    private static PuzzleHistory history(Handle handle, String keyHash, String game) {
        String ofKey = " FROM puzzle_attempts WHERE player = ? AND game = ?";
        return new PuzzleHistory(
                handle.select("SELECT COALESCE(SUM(rating_change), 0)" + ofKey, keyHash, game)
                        .mapTo(Integer.class)
                        .one(),
                handle.select("SELECT puzzle, solved, attempted_at, puzzle_rating" + ofKey, keyHash, game)
                        .map(row -> new PuzzleAttempt(
                                row.getColumn(1, String.class),
                                row.getColumn(2, Boolean.class),
                                row.getColumn(3, Long.class),
                                row.getColumn(4, Integer.class)))
                        .list());
    }

    void finishLesson(String keyHash, String game, String lesson) {
        database.write(keyHash, handle -> {
            handle.execute(
                    "INSERT INTO finished_lessons (player, game, lesson) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                    keyHash,
                    game,
                    lesson);
            return requireRoom(handle, "finished_lessons", keyHash, game);
        });
    }

    /** The earliest attempt at a puzzle is kept, even when a device that was offline reports it last. */
    void addAttempt(String keyHash, String game, PuzzleAttempt attempt) {
        String sql = """
                INSERT INTO puzzle_attempts (player, game, puzzle, solved, rating_change, attempted_at, puzzle_rating)
                VALUES (?, ?, ?, ?, 0, ?, ?)
                ON CONFLICT (player, game, puzzle) DO UPDATE
                SET solved = excluded.solved, attempted_at = excluded.attempted_at, puzzle_rating = excluded.puzzle_rating
                WHERE excluded.attempted_at < puzzle_attempts.attempted_at""";
        database.write(keyHash, handle -> {
            handle.execute(
                    sql, keyHash, game, attempt.puzzle(), attempt.solved(), attempt.at(), attempt.puzzleRating());
            return requireRoom(handle, "puzzle_attempts", keyHash, game);
        });
    }

    /** Refusing rolls the write back. */
    private static int requireRoom(Handle handle, String table, String keyHash, String game) {
        int rows = handle.select("SELECT COUNT(*) FROM " + table + " WHERE player = ? AND game = ?", keyHash, game)
                .mapTo(Integer.class)
                .one();
        if (rows > MAX_ROWS) {
            throw Refusal.OUT_OF_RANGE.because("a game has at most " + MAX_ROWS + " lessons, and as many puzzles");
        }
        return rows;
    }
}
