package org.igroteka.server.tournaments;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.tournaments.Board;
import org.igroteka.play.tournaments.BoardResult;
import org.igroteka.play.tournaments.Entrant;
import org.igroteka.play.tournaments.Tournament;
import org.igroteka.play.tournaments.TournamentError;
import org.igroteka.play.tournaments.TournamentSettings;
import org.igroteka.server.base.Json;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;

/** Tournaments as rows. */
public record TournamentStore(Database database) {
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,32}");

    void insert(Tournament tournament) {
        database.write(
                tournament.id(),
                handle -> handle.execute(
                        """
                        INSERT INTO tournaments (id, version, organiser, created_at, settings, entries, entries_open,
                            ended, listed, rounds_paired, rounds_left)
                        VALUES (?, 0, ?, ?, ?, 0, TRUE, FALSE, ?, 0, TRUE)""",
                        tournament.id(),
                        tournament.organiser(),
                        tournament.createdAt(),
                        Json.write(tournament.settings()),
                        tournament.settings().listed()));
    }

    /** The tournament, or the refusal {@code no-such-tournament}. */
    Tournament get(String id) {
        return read(id, handle -> {
            while (true) {
                // The three reads agree only if nothing was committed between them.
                Optional<Integer> version = version(handle, id);
                List<Entrant> entrants = entrants(handle, id);
                List<Board> boards = boards(handle, id);
                Optional<Tournament> found = handle.select("SELECT * FROM tournaments WHERE id = ?", id)
                        .map((row, context) -> tournament(row, entrants, boards))
                        .findOne();
                if (found.map(Tournament::version).equals(version)) {
                    return found;
                }
            }
        });
    }

    /** What {@link TournamentView#revision} would be, at the cost of one small query. */
    int revision(String id) {
        String sql = """
                SELECT version + (SELECT COUNT(*) FROM tournament_results WHERE tournament = t.id)
                FROM tournaments t WHERE id = ?""";
        return read(id, handle -> handle.select(sql, id).mapTo(Integer.class).findOne());
    }

    private <T> T read(String id, Function<Handle, Optional<T>> query) {
        Optional<T> found = ID.matcher(id).matches() ? database.read(query) : Optional.empty();
        return found.orElseThrow(() -> TournamentError.NO_SUCH_TOURNAMENT.because("there is no such tournament"));
    }

    private static Optional<Integer> version(Handle handle, String id) {
        return handle.select("SELECT version FROM tournaments WHERE id = ?", id)
                .mapTo(Integer.class)
                .findOne();
    }

    private static Tournament tournament(ResultSet row, List<Entrant> entrants, List<Board> boards)
            throws SQLException {
        return new Tournament(
                row.getString("id"),
                row.getInt("version"),
                row.getString("organiser"),
                row.getLong("created_at"),
                Json.read(row.getString("settings"), TournamentSettings.class),
                new Tournament.Desk(row.getInt("entries"), row.getBoolean("entries_open"), row.getBoolean("ended")),
                entrants,
                boards);
    }

    private static List<Entrant> entrants(Handle handle, String id) {
        String sql =
                "SELECT id, account, name, rating, presence, late FROM tournament_entrants WHERE tournament = ? ORDER BY id";
        return handle.select(sql, id)
                .map((row, context) -> new Entrant(
                        row.getInt(1),
                        row.getString(2),
                        row.getString(3),
                        row.getInt(4),
                        Entrant.Presence.valueOf(row.getString(5)),
                        row.getBoolean(6)))
                .list();
    }

    private static List<Board> boards(Handle handle, String id) {
        String sql = """
                SELECT b.round, b.number, b.return_game, b.first_entrant, b.second_entrant, b.game, r.result, b.ruling
                FROM tournament_boards b
                LEFT JOIN tournament_results r ON r.tournament = b.tournament AND r.game = b.game
                WHERE b.tournament = ? ORDER BY b.round, b.number""";
        return handle.select(sql, id)
                .map((row, context) -> new Board(
                        row.getInt(1),
                        row.getInt(2),
                        row.getBoolean(3),
                        row.getInt(4),
                        row.getObject(5) == null ? null : row.getInt(5),
                        row.getString(6),
                        result(row.getString(7)),
                        result(row.getString(8))))
                .list();
    }

    private static @Nullable BoardResult result(@Nullable String name) {
        return name == null ? null : BoardResult.valueOf(name);
    }

    /**
     * Commits a change, unless another has taken its version.
     *
     * @param startGame gives a new board its game, in the same transaction
     */
    boolean save(Tournament before, Tournament after, BiFunction<Handle, Board, Board> startGame) {
        List<Entrant> changed = missingFrom(before.entrants(), after.entrants());
        List<Entrant> outdated = missingFrom(after.entrants(), before.entrants());
        int kept = before.boards().size();
        List<Board> ruled = missingFrom(before.boards(), after.boards().subList(0, kept));
        List<Board> added = after.boards().subList(kept, after.boards().size());
        boolean roundsLeft = after.hasRoundsLeft();
        return database.write(before.id(), handle -> {
            if (!advance(handle, after, roundsLeft)) {
                return false;
            }
            replaceEntrants(handle, before.id(), outdated, changed);
            Stream<Board> started = added.stream().map(board -> startGame.apply(handle, board));
            putBoards(
                    handle, before.id(), Stream.concat(ruled.stream(), started).toList());
            return true;
        });
    }

    private static <T> List<T> missingFrom(List<T> known, List<T> candidates) {
        Set<T> set = new HashSet<>(known);
        return candidates.stream().filter(candidate -> !set.contains(candidate)).toList();
    }

    private static boolean advance(Handle handle, Tournament next, boolean roundsLeft) {
        String sql = """
                UPDATE tournaments SET version = version + 1, entries = ?, entries_open = ?, ended = ?,
                    rounds_paired = ?, rounds_left = ?
                WHERE id = ? AND version = ?""";
        Tournament.Desk desk = next.desk();
        return handle.execute(
                        sql,
                        desk.entries(),
                        desk.entriesOpen(),
                        desk.ended(),
                        next.roundsPaired(),
                        roundsLeft,
                        next.id(),
                        next.version())
                == 1;
    }

    private static void replaceEntrants(Handle handle, String id, List<Entrant> outdated, List<Entrant> changed) {
        outdated.forEach(entrant ->
                handle.execute("DELETE FROM tournament_entrants WHERE tournament = ? AND id = ?", id, entrant.id()));
        String sql = """
                INSERT INTO tournament_entrants (tournament, id, account, name, rating, presence, late)
                VALUES (?, ?, ?, ?, ?, ?, ?)""";
        changed.forEach(entrant -> handle.execute(
                sql,
                id,
                entrant.id(),
                entrant.account(),
                entrant.name(),
                entrant.rating(),
                entrant.presence(),
                entrant.late()));
    }

    private static void putBoards(Handle handle, String id, List<Board> boards) {
        String sql = """
                INSERT INTO tournament_boards (tournament, round, number, return_game, first_entrant, second_entrant, game, ruling)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (tournament, round, number) DO UPDATE SET ruling = excluded.ruling""";
        try (PreparedBatch batch = handle.prepareBatch(sql)) {
            for (Board board : boards) {
                batch.bind(0, id)
                        .bind(1, board.round())
                        .bind(2, board.number())
                        .bind(3, board.returnGame())
                        .bind(4, board.first())
                        .bind(5, board.second())
                        .bind(6, board.game())
                        .bind(7, board.ruling() == null ? null : board.ruling().name())
                        .add();
            }
            batch.execute();
        }
    }

    /** Keeps the result of a game, in the transaction that ends it. */
    public static void recordResult(Handle transaction, StoredGame game) {
        String tournament = game.setup().tournament();
        if (tournament != null) {
            transaction.execute(
                    "INSERT INTO tournament_results (tournament, game, result) VALUES (?, ?, ?)",
                    tournament,
                    game.id(),
                    BoardResult.of(game));
        }
    }

    /** Deletes a tournament, unless a round has been paired. */
    boolean deleteUnbegun(String id) {
        return database.write(
                        id, handle -> handle.execute("DELETE FROM tournaments WHERE id = ? AND rounds_paired = 0", id))
                == 1;
    }
}
