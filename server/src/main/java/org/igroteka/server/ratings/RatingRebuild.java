package org.igroteka.server.ratings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.core.Side;
import org.igroteka.play.games.BySide;
import org.igroteka.play.ratings.Rating;
import org.igroteka.server.ratings.Ratings.Dated;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Location;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Works every rating out again from the results alone. */
public final class RatingRebuild {
    private static final Dated UNRATED = new Dated(Rating.START, 0);

    private record RatedGame(
            String id,
            BySide<Ratings.Key> players,
            @Nullable Side winner,
            long endedAt) {}

    private RatingRebuild() {}

    /** Does it in one transaction, and gives the number of games counted. */
    public static int run(Database database) {
        return database.writeAlone("ratings", transaction -> {
            if (database.location() instanceof Location.Postgres) {
                transaction.execute("SET LOCAL idle_in_transaction_session_timeout = 0");
                transaction.execute("LOCK TABLE ratings IN EXCLUSIVE MODE");
            }
            List<RatedGame> games = ratedGames(transaction);
            Map<Ratings.Key, Dated> ratings = new HashMap<>();
            games.forEach(game -> count(transaction, game, ratings));
            transaction.execute("DELETE FROM ratings");
            ratings.forEach((key, rating) -> Ratings.save(transaction, key, rating));
            transaction.execute("DELETE FROM ratings WHERE account NOT IN (SELECT id FROM accounts)");
            return games.size();
        });
    }

    private static List<RatedGame> ratedGames(Handle transaction) {
        String sql =
                "SELECT game, account, opponent, kind, winner, ended_at FROM results WHERE rated AND side = ? ORDER BY ended_at";
        return transaction
                .select(sql, Side.FIRST.name())
                .map((row, context) -> {
                    String kind = row.getString("kind");
                    BySide<Ratings.Key> players = new BySide<>(
                            new Ratings.Key(row.getString("account"), kind),
                            new Ratings.Key(row.getString("opponent"), kind));
                    return new RatedGame(row.getString("game"), players, Results.winner(row), row.getLong("ended_at"));
                })
                .list();
    }

    private static void count(Handle transaction, RatedGame game, Map<Ratings.Key, Dated> ratings) {
        BySide<Rating> before = BySide.of(
                side -> ratings.getOrDefault(game.players().get(side), UNRATED).rating());
        BySide<Rating> after = Rating.afterGame(before, game.winner());
        for (Side side : Side.values()) {
            ratings.put(game.players().get(side), new Dated(after.get(side), game.endedAt()));
            ResultWriter.noteRating(transaction, game.id(), side, before.get(side), after.get(side));
        }
    }
}
