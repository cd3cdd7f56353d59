package org.igroteka.server.ratings;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.igroteka.play.games.Setup;
import org.igroteka.play.ratings.Rating;
import org.igroteka.server.accounts.Account;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.SqlStatement;

/** The accounts' present ratings. */
public record Ratings(Database database) {
    private static final String UPSERT = """
            INSERT INTO ratings (account, kind, rating, deviation, volatility, games, provisional, rated_at)
            VALUES (:account, :kind, :rating, :deviation, :volatility, :games, :provisional, :at)
            ON CONFLICT (account, kind) DO UPDATE SET""";

    /** Whose rating, and at which game, such as {@code hive}. */
    public record Key(String account, String kind) {
        public static Key of(String account, Setup setup) {
            return new Key(account, setup.ruleset().split(":", 2)[0]);
        }
    }

    /** A rating, and the end of the last game that it counts. */
    record Dated(Rating rating, long at) {}

    /** An account on a leader board. */
    record Ranked(Account account, Rating rating) {}

    /** The ratings of these accounts at the games that they have played rated. */
    public Map<Key, Rating> of(Collection<String> accounts) {
        return accounts.isEmpty()
                ? Map.of()
                : database.read(handle -> handle.select("SELECT * FROM ratings WHERE account IN (<accounts>)")
                        .bindList("accounts", accounts)
                        .map((row, context) ->
                                Map.entry(new Key(row.getString("account"), row.getString("kind")), rating(row)))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** The best at one game: first those with settled ratings, and then the provisional. */
    List<Ranked> leaders(String kind, int limit) {
        String sql = """
                SELECT r.*, a.name, a.bot FROM ratings r JOIN accounts a ON a.id = r.account
                WHERE r.kind = ? AND NOT a.banned AND NOT a.deleted ORDER BY r.provisional, r.rating DESC LIMIT ?""";
        return database.read(handle -> handle.select(sql, kind, limit)
                .map((row, context) -> new Ranked(
                        new Account(row.getString("account"), row.getString("name"), row.getBoolean("bot")),
                        rating(row)))
                .list());
    }

    /** Reads a rating, and keeps every other transaction from it until this one ends. */
    static Dated lock(Handle transaction, Key key) {
        Query query = transaction.createQuery(UPSERT + " games = ratings.games RETURNING *");
        return bind(query, key, new Dated(Rating.START, 0))
                .map((row, context) -> new Dated(rating(row), row.getLong("rated_at")))
                .one();
    }

    static void save(Handle transaction, Key key, Dated dated) {
        String sql = UPSERT + " rating = :rating, deviation = :deviation, volatility = :volatility, games = :games,"
                + " provisional = :provisional, rated_at = :at";
        bind(transaction.createUpdate(sql), key, dated).execute();
    }

    void delete(String account) {
        database.writeAlone(account, handle -> handle.execute("DELETE FROM ratings WHERE account = ?", account));
    }

    private static <T extends SqlStatement<T>> T bind(T statement, Key key, Dated dated) {
        Rating rating = dated.rating();
        return statement
                .bind("account", key.account())
                .bind("kind", key.kind())
                .bind("rating", rating.rating())
                .bind("deviation", rating.deviation())
                .bind("volatility", rating.volatility())
                .bind("games", rating.games())
                .bind("provisional", rating.provisional())
                .bind("at", dated.at());
    }

    private static Rating rating(ResultSet row) throws SQLException {
        return new Rating(
                row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility"), row.getInt("games"));
    }
}
