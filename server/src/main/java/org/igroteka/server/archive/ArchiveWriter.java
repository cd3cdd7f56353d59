package org.igroteka.server.archive;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.igroteka.core.Side;
import org.igroteka.play.analysis.Heading;
import org.igroteka.play.explorer.GameResult;
import org.igroteka.play.explorer.Visit;
import org.igroteka.play.positions.Result;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Location;
import org.jdbi.v3.core.Handle;

/** Adds games to the archive and takes them out. Each call is one transaction, so a kill never leaves half a game. */
public final class ArchiveWriter {
    private static final String LOCK = "archive";
    private static final int SQLITE_CACHE_KIB = 48 * 1024;
    private static final String ADD_TO_TALLY =
            "ON CONFLICT (position_key, turn, result) DO UPDATE SET games = archive_tallies.games + excluded.games";

    private final Database database;

    private record Numbered(int id, Visit visit, GameResult result) {}

    private record Tallied(long key, String turn, GameResult result) {}

    public ArchiveWriter(Database database) {
        this.database = database;
    }

    public KnownFiles knownFiles() {
        return database.read(KnownFiles::new);
    }

    /**
     * Stores the games that the archive lacks, and returns how many those were.
     *
     * @param files the number of games in each file that these games complete, by its fingerprint
     */
    public int add(List<PreparedGame> games, Map<Long, Integer> files) {
        return database.writeAlone(LOCK, transaction -> {
            lock(transaction);
            List<PreparedGame> fresh = withoutDuplicates(transaction, games);
            int firstId = Shelves.lastId(transaction) + 1;
            transaction.execute("UPDATE archive_ids SET last = last + ?", fresh.size());
            insertGames(transaction, fresh, firstId);
            insertSeats(transaction, fresh, firstId);
            insertVisits(transaction, fresh, firstId);
            BulkInsert read = new BulkInsert("archive_files", "ON CONFLICT DO NOTHING");
            files.forEach((fingerprint, count) -> read.add(fingerprint, count));
            read.run(transaction);
            return fresh.size();
        });
    }

    private void lock(Handle transaction) {
        transaction.execute("UPDATE archive_ids SET last = last");
        if (database.location() instanceof Location.Sqlite) {
            // With the usual 2 MB, a transaction would write the same pages again and again.
            transaction.execute("PRAGMA cache_size = -" + SQLITE_CACHE_KIB);
        }
    }

    private static List<PreparedGame> withoutDuplicates(Handle transaction, List<PreparedGame> games) {
        if (games.isEmpty()) {
            return games;
        }
        String all = Shelves.list(games.stream().map(PreparedGame::fingerprint).toList());
        Set<Long> known = new HashSet<>(transaction
                .select("SELECT fingerprint FROM archive_games WHERE fingerprint IN (" + all + ")")
                .mapTo(Long.class)
                .list());
        return games.stream().filter(game -> known.add(game.fingerprint())).toList();
    }

    private static void insertGames(Handle transaction, List<PreparedGame> games, int firstId) {
        BulkInsert headings = new BulkInsert("archive_games");
        BulkInsert records = new BulkInsert("archive_records");
        Map<String, Integer> byKind = new HashMap<>();
        int id = firstId;
        for (PreparedGame game : games) {
            Heading heading = game.heading();
            Result outcome = heading.outcome();
            headings.add(
                    id,
                    game.fingerprint(),
                    game.kind(),
                    game.day(),
                    game.result().name(),
                    heading.ruleset(),
                    game.player(Side.FIRST),
                    game.player(Side.SECOND),
                    PreparedGame.oneLine(heading.event()),
                    PreparedGame.oneLine(heading.date()),
                    heading.turns(),
                    outcome == null ? null : outcome.reason());
            records.add(id++, game.pgn());
            byKind.merge(game.kind(), 1, Integer::sum);
        }
        BulkInsert sizes = new BulkInsert(
                "archive_sizes", "ON CONFLICT (kind) DO UPDATE SET games = archive_sizes.games + excluded.games");
        byKind.forEach((kind, count) -> sizes.add(kind, count));
        List.of(headings, records, sizes).forEach(rows -> rows.run(transaction));
    }

    private static void insertSeats(Handle transaction, List<PreparedGame> games, int firstId) {
        // One name may stand on both sides, as "guest" does.
        BulkInsert seats = new BulkInsert("archive_seats", "ON CONFLICT DO NOTHING");
        BulkInsert players = new BulkInsert("archive_players", "ON CONFLICT DO NOTHING");
        for (int i = 0; i < games.size(); i++) {
            for (Side side : Side.values()) {
                String name = games.get(i).player(side);
                if (!name.isEmpty()) {
                    String key = PreparedGame.playerKey(name);
                    seats.add(key, games.get(i).day(), firstId + i, side.name());
                    players.add(key, name);
                }
            }
        }
        seats.run(transaction);
        players.run(transaction);
    }

    /**
     * A position that two of these games reach is tallied. So the explorer has at most one visit for each transaction
     * left to count, and the many positions that only one game ever reaches need no tally.
     */
    private static void insertVisits(Handle transaction, List<PreparedGame> games, int firstId) {
        List<Numbered> all = new ArrayList<>();
        for (int i = 0; i < games.size(); i++) {
            for (Visit visit : games.get(i).visits()) {
                all.add(new Numbered(firstId + i, visit, games.get(i).result()));
            }
        }
        all.sort(Comparator.comparingLong(row -> row.visit().key()));
        BulkInsert visits = new BulkInsert("archive_visits");
        Map<Tallied, Integer> counts = new LinkedHashMap<>();
        for (int i = 0; i < all.size(); i++) {
            Numbered row = all.get(i);
            Visit visit = row.visit();
            boolean shared = (i > 0 && all.get(i - 1).visit().key() == visit.key())
                    || (i + 1 < all.size() && all.get(i + 1).visit().key() == visit.key());
            visits.add(
                    row.id() / Shelves.GAMES, visit.key(), shared ? 1 : 0, row.id(), visit.turnsBefore(), visit.turn());
            if (shared) {
                counts.merge(new Tallied(visit.key(), visit.turn(), row.result()), 1, Integer::sum);
            }
        }
        BulkInsert tallies = new BulkInsert("archive_tallies", ADD_TO_TALLY);
        counts.forEach((tallied, count) ->
                tallies.add(tallied.key(), tallied.turn(), tallied.result().name(), count));
        visits.run(transaction);
        tallies.run(transaction);
    }

    /** Takes out the game with this id, which is given as its stored record reads. */
    public void remove(int id, PreparedGame game) {
        database.writeAlone(LOCK, transaction -> {
            lock(transaction);
            if (transaction.execute("DELETE FROM archive_games WHERE id = ?", id) == 0) {
                return false;
            }
            transaction.execute("DELETE FROM archive_records WHERE game = ?", id);
            transaction.execute("UPDATE archive_sizes SET games = games - 1 WHERE kind = ?", game.kind());
            // Any file may have held the game, so all are read again when they are next added.
            transaction.execute("DELETE FROM archive_files");
            for (Side side : Side.values()) {
                removeSeat(transaction, id, PreparedGame.playerKey(game.player(side)), game.day());
            }
            game.visits().forEach(visit -> removeVisit(transaction, id, visit, game.result()));
            return true;
        });
    }

    private static void removeSeat(Handle transaction, int id, String player, int day) {
        transaction.execute("DELETE FROM archive_seats WHERE player = ? AND day = ? AND game = ?", player, day, id);
        transaction.execute(
                "DELETE FROM archive_players WHERE player = ? AND NOT EXISTS (SELECT 1 FROM archive_seats WHERE player = ?)",
                player,
                player);
    }

    private static void removeVisit(Handle transaction, int id, Visit visit, GameResult result) {
        String delete = "DELETE FROM archive_visits WHERE shelf = ? AND position_key = ? AND tallied = ? AND game = ?";
        if (transaction.execute(delete, id / Shelves.GAMES, visit.key(), 0, id) == 0) {
            transaction.execute(delete, id / Shelves.GAMES, visit.key(), 1, id);
            transaction.execute(
                    "UPDATE archive_tallies SET games = games - 1 WHERE position_key = ? AND turn = ? AND result = ?",
                    visit.key(),
                    visit.turn(),
                    result.name());
        }
    }
}
