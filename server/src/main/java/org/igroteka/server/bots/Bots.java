package org.igroteka.server.bots;

import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.igroteka.server.accounts.Account;
import org.igroteka.server.players.Players;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;

/** Marks accounts as bots, and lists those that have lately said that they are online. */
public record Bots(Database database) {
    private static final Duration ONLINE_FOR = Duration.ofSeconds(30);
    private static final int MAX_LISTED = 100;

    /** Notes the games that a bot plays now. Its first word marks the account, for good. */
    void hear(Account account, Collection<String> games) {
        String now = database.location().nowSql();
        database.write(account.id(), transaction -> {
            if (!account.bot()) {
                requireUnplayed(transaction, account);
            }
            // This also locks the row, against the same bot on another node and against its deletion.
            if (transaction.execute("UPDATE accounts SET bot = TRUE WHERE id = ?", account.id()) == 0) {
                return false;
            }
            transaction.execute("DELETE FROM bot_presence WHERE account = ?", account.id());
            games.forEach(game -> transaction.execute(
                    "INSERT INTO bot_presence (account, game, seen_at) VALUES (?, ?, " + now + ")",
                    account.id(),
                    game));
            return true;
        });
    }

    /** Someone who gives a bot their own key by mistake must not lose their account to it. */
    private static void requireUnplayed(Handle handle, Account account) {
        String sql = """
                SELECT 1 FROM owners o JOIN games g ON g.id = o.game WHERE o.player IN (<keys>) AND g.finished
                UNION ALL SELECT 1 FROM ratings WHERE account = :account LIMIT 1""";
        if (handle.select(sql)
                .bindList("keys", Players.byId(handle, account.id()).keyHashes())
                .bind("account", account.id())
                .mapTo(Integer.class)
                .findOne()
                .isPresent()) {
            throw BotError.PLAYED_AS_PERSON.because(
                    "the account " + account.name() + " has played as a person; make a new account for the bot");
        }
    }

    OnlineBots online() {
        String sql = """
                SELECT a.name, p.game FROM bot_presence p JOIN accounts a ON a.id = p.account
                WHERE p.seen_at > %s - ? AND NOT a.banned AND NOT a.deleted ORDER BY a.created_at, a.id, p.game""".formatted(database.location().nowSql());
        return new OnlineBots(database
                .read(handle -> handle.select(sql, ONLINE_FOR.toMillis())
                        .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                        .collect(Collectors.groupingBy(
                                Map.Entry::getKey,
                                LinkedHashMap::new,
                                Collectors.mapping(Map.Entry::getValue, Collectors.toList()))))
                .entrySet()
                .stream()
                .limit(MAX_LISTED)
                .map(bot -> new OnlineBots.Bot(bot.getKey(), bot.getValue()))
                .toList());
    }
}
