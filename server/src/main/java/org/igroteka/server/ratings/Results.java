package org.igroteka.server.ratings;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.igroteka.core.Side;
import org.igroteka.play.games.view.Names;
import org.igroteka.play.positions.Result;
import org.igroteka.play.ratings.Rating;
import org.igroteka.server.games.AccountNames;
import org.igroteka.server.games.AccountNames.Person;
import org.igroteka.server.store.Database;
import org.jspecify.annotations.Nullable;

/** Reads the results that {@link ResultWriter} wrote. No game is replayed for it. */
public record Results(Database database, AccountNames names) {
    private record Row(
            String game,
            String ruleset,
            Side side,
            @Nullable String opponent,
            Result outcome,
            long endedAt,
            @Nullable GameRating rating) {}

    PlayedGames playedBy(String account, int offset, int limit) {
        String sql = "SELECT * FROM results WHERE account = ? ORDER BY ended_at DESC LIMIT ? OFFSET ?";
        List<Row> rows = database.read(handle -> handle.select(sql, account, limit + 1, offset)
                .map((row, context) -> row(row))
                .list());
        Names opponents = names.of(
                rows.stream().map(row -> new Person(row.opponent(), null)).toList());
        List<PlayedGames.Game> games = rows.stream()
                .limit(limit)
                .map(row -> new PlayedGames.Game(
                        row.game(),
                        row.ruleset(),
                        row.side(),
                        opponents.of(row.opponent(), null),
                        row.outcome(),
                        row.endedAt(),
                        row.rating()))
                .toList();
        return new PlayedGames(games, rows.size() > limit ? offset + limit : null);
    }

    RatingHistory history(Ratings.Key key, int limit) {
        String sql =
                "SELECT ended_at, rating FROM results WHERE rated AND account = ? AND kind = ? ORDER BY ended_at DESC LIMIT ?";
        Deque<RatingHistory.Point> points = new ArrayDeque<>();
        database.read(handle -> handle.select(sql, key.account(), key.kind(), limit)
                        .map((row, context) ->
                                new RatingHistory.Point(row.getLong(1), ShownRating.round(row.getDouble(2))))
                        .list())
                .forEach(points::addFirst);
        if (!points.isEmpty() && points.size() < limit) {
            points.addFirst(new RatingHistory.Point(points.getFirst().at(), Rating.START.rating()));
        }
        return new RatingHistory(List.copyOf(points));
    }

    /** The ratings that a game left, if it was rated and has counted. */
    Map<Side, GameRating> ratingsAfter(String game) {
        return database.read(handle -> handle.select("SELECT * FROM results WHERE game = ? AND rated", game)
                .map((row, context) -> Map.entry(side(row), rating(row)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    private static Row row(ResultSet row) throws SQLException {
        return new Row(
                row.getString("game"),
                row.getString("ruleset"),
                side(row),
                row.getString("opponent"),
                new Result(winner(row), row.getString("reason")),
                row.getLong("ended_at"),
                row.getBoolean("rated") ? rating(row) : null);
    }

    private static GameRating rating(ResultSet row) throws SQLException {
        return new GameRating(
                ShownRating.round(row.getDouble("rating")),
                row.getBoolean("provisional"),
                ShownRating.round(row.getDouble("rating_change")));
    }

    private static Side side(ResultSet row) throws SQLException {
        return Side.valueOf(row.getString("side"));
    }

    static @Nullable Side winner(ResultSet row) throws SQLException {
        String winner = row.getString("winner");
        return winner == null ? null : Side.valueOf(winner);
    }
}
