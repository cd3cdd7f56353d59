package org.igroteka.server.ratings;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.igroteka.core.Side;
import org.igroteka.play.games.BySide;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.positions.Result;
import org.igroteka.play.ratings.Rating;
import org.igroteka.server.accounts.Account;
import org.igroteka.server.accounts.Accounts;
import org.igroteka.server.ratings.Ratings.Dated;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Writes a public game's result, and moves its players' ratings, in the transaction that ends it. */
public final class ResultWriter {
    private ResultWriter() {}

    private record Counted(
            Ratings.Key key,
            long at,
            @Nullable Rating before,
            @Nullable Rating after) {}

    public static void write(Handle transaction, StoredGame game) {
        if (game.setup().listing() == null || game.wasCalledOff()) {
            return;
        }
        Map<Side, Counted> sides = game.setup().rated() ? rate(transaction, game) : unrated(transaction, game);
        sides.forEach((side, counted) -> insert(transaction, game, side, counted));
    }

    private static Map<Side, Counted> rate(Handle transaction, StoredGame game) {
        // Only accounts get seats in a rated game, and their seats hold their ids.
        BySide<Ratings.Key> keys = BySide.of(side ->
                Ratings.Key.of(Objects.requireNonNull(game.seats().get(side).keyHash()), game.setup()));
        // Results that lock ratings in one order cannot deadlock.
        Map<Ratings.Key, Dated> locked = new HashMap<>();
        Stream.of(keys.first(), keys.second())
                .sorted(Comparator.comparing(Ratings.Key::account))
                .forEachOrdered(key -> locked.put(key, Ratings.lock(transaction, key)));
        BySide<Dated> before = BySide.of(side -> Objects.requireNonNull(locked.get(keys.get(side))));
        // Nodes' clocks differ, and a rebuild must find each player's games in the order that they counted in.
        long at = Math.max(
                game.updatedAt(), Math.max(before.first().at(), before.second().at()) + 1);
        BySide<Rating> after = Rating.afterGame(
                BySide.of(side -> before.get(side).rating()),
                game.outcome().orElseThrow().winner());
        Map<Side, Counted> sides = new HashMap<>();
        for (Side side : Side.values()) {
            Ratings.save(transaction, keys.get(side), new Dated(after.get(side), at));
            sides.put(side, new Counted(keys.get(side), at, before.get(side).rating(), after.get(side)));
        }
        return sides;
    }

    private static Map<Side, Counted> unrated(Handle transaction, StoredGame game) {
        Map<Side, Counted> sides = new HashMap<>();
        for (Side side : Side.values()) {
            List<String> keyHash =
                    Stream.ofNullable(game.seats().get(side).keyHash()).toList();
            for (Account account : Accounts.byIds(transaction, keyHash).values()) {
                sides.put(side, new Counted(Ratings.Key.of(account.id(), game.setup()), game.updatedAt(), null, null));
            }
        }
        return sides;
    }

    private static void insert(Handle transaction, StoredGame game, Side side, Counted counted) {
        Result outcome = game.outcome().orElseThrow();
        transaction
                .createUpdate("""
                        INSERT INTO results (game, side, account, opponent, kind, ruleset, winner, reason, ended_at, rated)
                        VALUES (:game, :side, :account, :opponent, :kind, :ruleset, :winner, :reason, :at, :rated)""")
                .bind("game", game.id())
                .bind("side", side.name())
                .bind("account", counted.key().account())
                .bind("opponent", game.seats().get(side.opponent()).keyHash())
                .bind("kind", counted.key().kind())
                .bind("ruleset", game.setup().ruleset())
                .bind(
                        "winner",
                        outcome.winner() == null ? null : outcome.winner().name())
                .bind("reason", outcome.reason())
                .bind("at", counted.at())
                .bind("rated", game.setup().rated())
                .execute();
        if (counted.before() != null && counted.after() != null) {
            noteRating(transaction, game.id(), side, counted.before(), counted.after());
        }
    }

    static void noteRating(Handle transaction, String game, Side side, Rating before, Rating after) {
        transaction.execute(
                "UPDATE results SET rating = ?, rating_change = ?, provisional = ? WHERE game = ? AND side = ?",
                after.rating(),
                after.rating() - before.rating(),
                after.provisional(),
                game,
                side.name());
    }
}
