package org.igroteka.server.learn;

import java.util.Set;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.server.http.Request;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;

/** What one player has done of one game's lessons and puzzles. It takes at most a row for each of them. */
record Progress(Database database, String player, String game) {
    static Progress of(Request request, HostedGame game, Database database) {
        return new Progress(database, request.credentials().player(), game.id());
    }

    Set<String> finishedLessons() {
        return database.read(handle -> handle.select(
                        "SELECT lesson FROM finished_lessons WHERE player = ? AND game = ?", player, game)
                .mapTo(String.class)
                .set());
    }

    void finishLesson(String lesson) {
        database.write(
                player,
                handle -> handle.execute(
                        "INSERT INTO finished_lessons (player, game, lesson) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                        player,
                        game,
                        lesson));
    }

    Standing standing() {
        return database.read(this::standing);
    }

    /** Counts an attempt unless the puzzle has been attempted before, and returns the standing after it. */
    Standing attempt(Puzzle puzzle, boolean solved) {
        return database.write(player, handle -> {
            handle.execute(
                    "INSERT INTO puzzle_attempts (player, game, puzzle, solved, rating_change) VALUES (?, ?, ?, ?, ?)"
                            + " ON CONFLICT DO NOTHING",
                    player,
                    game,
                    puzzle.id(),
                    solved,
                    standing(handle).changeFor(puzzle, solved));
            return standing(handle);
        });
    }

    private Standing standing(Handle handle) {
        return new Standing(handle.select(
                        "SELECT puzzle, solved, rating_change FROM puzzle_attempts WHERE player = ? AND game = ?",
                        player,
                        game)
                .map((row, context) -> new Standing.Attempt(row.getString(1), row.getBoolean(2), row.getInt(3)))
                .list());
    }
}
