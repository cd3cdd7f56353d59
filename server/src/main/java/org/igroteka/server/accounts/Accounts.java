package org.igroteka.server.accounts;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.igroteka.play.accounts.AccountName;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.http.Request;
import org.igroteka.server.players.Player;
import org.igroteka.server.players.Players;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;

/** Finds accounts. A name may change at any time, so keep the id and look the name up. A deleted one is never found. */
public record Accounts(Database database, Players players) {
    /** The account that a player is signed in to. */
    public Optional<Account> of(Player player) {
        return player.session() == null ? Optional.empty() : byId(player.id());
    }

    /** The caller's account, or the refusal of a guest. */
    public Account require(Request request) {
        return require(players.of(request.header(Players.HEADER)));
    }

    public Account require(Player player) {
        return of(player).orElseThrow(() -> Refusal.NO_ACCOUNT.because("this needs an account; sign in first"));
    }

    /** The account of this name in any letter case, unless it is banned. */
    public Optional<Account> byName(String name) {
        AccountName wanted = new AccountName(name);
        String sql = "SELECT id, name, bot FROM accounts WHERE name_key = ? AND NOT banned AND NOT deleted";
        return wanted.isWellFormed()
                ? database.read(handle -> handle.select(sql, wanted.key())
                        .map((row, context) -> account(row))
                        .findOne())
                : Optional.empty();
    }

    public Optional<Account> byId(String id) {
        return database.read(
                handle -> handle.select("SELECT id, name, bot FROM accounts WHERE id = ? AND NOT deleted", id)
                        .map((row, context) -> account(row))
                        .findOne());
    }

    /** The accounts that these ids or key hashes belong to, each under the one that was given. Guests' are left out. */
    public Map<String, Account> byIds(Collection<String> ids) {
        return ids.isEmpty() ? Map.of() : database.read(handle -> byIds(handle, ids));
    }

    public static Map<String, Account> byIds(Handle handle, Collection<String> ids) {
        String sql = """
                SELECT a.id, a.name, a.bot, k.key_hash FROM player_keys k JOIN accounts a ON a.id = k.player
                WHERE k.key_hash IN (<ids>) AND NOT a.deleted""";
        return ids.isEmpty()
                ? Map.of()
                : handle.select(sql)
                        .bindList("ids", ids)
                        .map((row, context) -> Map.entry(row.getString(4), account(row)))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    static Account account(ResultSet row) throws SQLException {
        return new Account(row.getString("id"), row.getString("name"), row.getBoolean("bot"));
    }
}
