package org.igroteka.server.archive;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.WireType;
import org.igroteka.play.explorer.Continuations;
import org.igroteka.play.explorer.Explorer;
import org.igroteka.play.explorer.GameResult;
import org.igroteka.play.explorer.Tally;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.store.Database;
import org.jspecify.annotations.Nullable;

/** Answers questions about the archive, for the routes and the command line alike. */
public record Archive(Catalogue catalogue, Database database) {
    public static final int MAX_PAGE_SIZE = 100;
    private static final int MAX_NAME_LENGTH = 200;

    /** How many games the archive has, by the id of their game. */
    @WireType
    public record Size(Map<String, Integer> games) {}

    public Size size() {
        Map<String, Integer> games = new LinkedHashMap<>();
        catalogue.games().forEach(game -> games.put(game.id(), 0));
        database.read(handle -> handle.select("SELECT kind, games FROM archive_sizes")
                        .map((row, context) -> Map.entry(row.getString(1), row.getInt(2)))
                        .list())
                .forEach(kind -> games.put(kind.getKey(), kind.getValue()));
        return new Size(games);
    }

    /** The games that fit the terms, from the start or after the one with this id. */
    public ArchivedGames search(SearchTerms terms, @Nullable Integer after, int limit) {
        if (Stream.of(terms.player(), terms.opponent())
                .anyMatch(name -> name != null && name.length() > MAX_NAME_LENGTH)) {
            throw Refusal.OUT_OF_RANGE.because("a name has " + MAX_NAME_LENGTH + " characters at most");
        }
        return database.read(handle -> new GameSearch(terms, handle).run(catalogue, after, limit));
    }

    /** A game as PGN, with whatever comments and variations it came with. */
    public String record(int id) {
        return database.read(handle -> handle.select("SELECT pgn FROM archive_records WHERE game = ?", id)
                        .mapTo(String.class)
                        .findOne())
                .orElseThrow(() -> Refusal.NOT_FOUND.because("the archive has no game " + id));
    }

    /** What the archive's games played in a position. */
    public Continuations explore(Position position, List<String> preferred) {
        Explorer explorer = new Explorer(position, preferred, catalogue);
        String sql = """
                SELECT turn, result, games FROM archive_tallies WHERE position_key = :key
                UNION ALL
                SELECT v.turn, g.result, count(*) FROM archive_visits v CROSS JOIN archive_games g
                WHERE g.id = v.game AND v.tallied = 0 AND %s GROUP BY v.turn, g.result""";
        Map<String, Tally> stored = new HashMap<>();
        database.read(handle -> handle.createQuery(sql.formatted(Shelves.atPosition(handle)))
                        .bind("key", explorer.key())
                        .map((row, context) -> Map.entry(
                                row.getString(1), Tally.of(GameResult.valueOf(row.getString(2)), row.getInt(3))))
                        .list())
                .forEach(row -> stored.merge(row.getKey(), row.getValue(), Tally::plus));
        return explorer.continuations(stored);
    }
}
