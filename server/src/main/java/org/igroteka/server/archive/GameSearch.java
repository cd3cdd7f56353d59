package org.igroteka.server.archive;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Quote;
import org.igroteka.play.explorer.Explorer;
import org.igroteka.play.explorer.GameResult;
import org.igroteka.play.positions.Result;
import org.igroteka.server.base.Refusal;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** One search. It walks the shortest list that holds all its games: a position's, a player's, or that of every game. */
final class GameSearch {
    /** A position with more games than this is met often enough in a walk by date. Those of a rarer one are sorted. */
    private static final int FEW_GAMES = 2_000;

    private static final int SIMILAR_PLAYERS = 12;
    private static final String VISIT = "FROM archive_visits v WHERE v.shelf = %1$s / " + Shelves.GAMES
            + " AND v.position_key = :key AND v.tallied IN (0, 1) AND v.game = %1$s";
    private static final String SEATED =
            "EXISTS (SELECT 1 FROM archive_seats o WHERE o.player = :opponent AND o.day = %s AND o.game = %s)";

    private final List<String> conditions = new ArrayList<>(List.of("1 = 1"));
    private final Map<String, Object> values = new HashMap<>();
    private final SearchTerms terms;
    private final Handle handle;
    private final @Nullable String player;
    private final @Nullable String opponent;

    private String tables = "archive_games g";
    /** The columns of the list that is walked. */
    private String day = "g.day";

    private String id = "g.id";

    GameSearch(SearchTerms terms, Handle handle) {
        this.terms = terms;
        this.handle = handle;
        this.player = terms.player() == null ? terms.opponent() : terms.player();
        this.opponent = terms.player() == null ? null : terms.opponent();
    }

    ArchivedGames run(Catalogue catalogue, @Nullable Integer after, int limit) {
        if (terms.ruleset() != null) {
            require(
                    "g.kind = :kind",
                    "kind",
                    catalogue.ruleset(terms.ruleset()).game().id());
        }
        if (terms.hasPosition()) {
            values.put("key", new Explorer(terms.reached(catalogue), List.of(), catalogue).key());
        }
        chooseWalk();
        requireDates();
        requireResult();
        if (opponent != null) {
            require(SEATED.formatted(day, id), "opponent", PreparedGame.playerKey(opponent));
        }
        if (after != null) {
            require(
                    "(%s, %s) < ((SELECT day FROM archive_games WHERE id = :after), :after)".formatted(day, id),
                    "after",
                    after);
        }
        String sql = "SELECT g.*, %s AS reached_after FROM %s WHERE %s ORDER BY %s DESC, %s DESC LIMIT %s"
                .formatted(
                        terms.hasPosition() ? "(SELECT v.turns_before " + VISIT.formatted("g.id") + ")" : "NULL",
                        tables,
                        String.join(" AND ", conditions),
                        day,
                        id,
                        limit + 1);
        List<ArchivedGames.Found> found = handle.createQuery(sql)
                .bindMap(values)
                .map((row, context) -> found(row))
                .list();
        if (found.isEmpty()) {
            return new ArchivedGames(found, null, similarTo(terms.player()), similarTo(terms.opponent()));
        }
        Integer next = found.size() > limit ? found.get(limit - 1).id() : null;
        return new ArchivedGames(found.stream().limit(limit).toList(), next, List.of(), List.of());
    }

    private void require(String condition, String name, Object value) {
        conditions.add(condition);
        values.put(name, value);
    }

    /** SQLite keeps the order of a {@code CROSS JOIN}, and uses no index for a column with a sign. */
    private void chooseWalk() {
        List<Integer> visitors = terms.hasPosition() ? visitors() : List.of();
        boolean rare = terms.hasPosition() && visitors.size() <= FEW_GAMES;
        if (player != null) {
            tables = rare ? "archive_games g CROSS JOIN archive_seats s" : "archive_seats s CROSS JOIN archive_games g";
            require("s.player = :player AND s.day = g.day AND s.game = g.id", "player", PreparedGame.playerKey(player));
            day = "s.day";
            id = "s.game";
        }
        if (rare) {
            conditions.add("g.id IN (" + (visitors.isEmpty() ? "0" : Shelves.list(visitors)) + ")");
            day = "+g.day";
            id = "g.id";
        } else if (terms.hasPosition()) {
            conditions.add("(SELECT 1 " + VISIT.formatted(id) + ") = 1");
        }
    }

    private List<Integer> visitors() {
        String sql =
                "SELECT v.game FROM archive_visits v WHERE " + Shelves.atPosition(handle) + " LIMIT " + (FEW_GAMES + 1);
        return handle.createQuery(sql).bindMap(values).mapTo(Integer.class).list();
    }

    private void requireDates() {
        if (terms.from() != null || terms.to() != null) {
            // A game with no date is in no period.
            require(day + " >= :from", "from", terms.from() == null ? 1 : Days.first(terms.from()));
        }
        if (terms.to() != null) {
            require(day + " <= :to", "to", Days.last(terms.to()));
        }
    }

    private void requireResult() {
        if (terms.result() == null) {
            return;
        }
        String word = terms.result().toLowerCase(Locale.ROOT);
        switch (word) {
            case "first", "1-0" -> require("g.result = :result", "result", GameResult.FIRST.name());
            case "second", "0-1" -> require("g.result = :result", "result", GameResult.SECOND.name());
            case "draw", "1/2-1/2" -> require("g.result = :result", "result", GameResult.DRAW.name());
            case "unknown", "*" -> require("g.result = :result", "result", GameResult.UNKNOWN.name());
            case "won", "lost" -> {
                if (terms.player() == null) {
                    throw Refusal.BAD_REQUEST.because("the result '" + word + "' needs a player");
                }
                conditions.add(
                        word.equals("won")
                                ? "g.result = s.side"
                                : "g.result IN ('FIRST', 'SECOND') AND g.result != s.side");
            }
            default ->
                throw Refusal.BAD_REQUEST.because(
                        Quote.of(word) + " is not a result; they are first, second, draw, unknown, won and lost");
        }
    }

    /** The names that contain one which nobody has. */
    private List<String> similarTo(@Nullable String name) {
        if (name == null) {
            return List.of();
        }
        String key = PreparedGame.playerKey(name);
        String sql = """
                SELECT name FROM archive_players
                WHERE NOT EXISTS (SELECT 1 FROM archive_players WHERE player = ?) AND player LIKE ? ESCAPE '!'
                ORDER BY length(player), player LIMIT ?""";
        return handle.select(sql, key, "%" + key.replaceAll("[!%_]", "!$0") + "%", SIMILAR_PLAYERS)
                .mapTo(String.class)
                .list();
    }

    private static ArchivedGames.Found found(ResultSet row) throws SQLException {
        Side winner = switch (GameResult.valueOf(row.getString("result"))) {
            case FIRST -> Side.FIRST;
            case SECOND -> Side.SECOND;
            case DRAW, UNKNOWN -> null;
        };
        String reason = row.getString("reason");
        return new ArchivedGames.Found(
                row.getInt("id"),
                row.getString("ruleset"),
                row.getString("first_player"),
                row.getString("second_player"),
                row.getString("event"),
                row.getString("date_text"),
                row.getInt("turns"),
                reason == null ? null : new Result(winner, reason),
                row.getObject("reached_after") == null ? null : row.getInt("reached_after"));
    }
}
