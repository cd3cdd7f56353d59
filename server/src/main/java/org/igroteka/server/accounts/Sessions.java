package org.igroteka.server.accounts;

import java.time.Duration;
import java.util.List;
import org.igroteka.play.WireType;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.players.EndedKeys;
import org.igroteka.server.players.Player;
import org.igroteka.server.players.PlayerJoins;
import org.igroteka.server.players.Players;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The keys that act for an account, one for each sign-in. */
final class Sessions {
    static final int MOST = 50;
    static final Duration IDLE_LIMIT = Duration.ofDays(180);

    private static final int KEY_LENGTH = 32;

    /**
     * A session as its owner sees it.
     *
     * @param usedAt to within an hour
     */
    @WireType
    record Session(String id, String device, long createdAt, long usedAt, boolean current) {}

    private Sessions() {}

    /** Gives a visitor a key of their own, and the account what they had as a guest. */
    static String start(Handle transaction, String account, Visitor visitor) {
        if (visitor.keyHash() != null) {
            PlayerJoins.giveToAccount(transaction, visitor.keyHash(), account);
        }
        if (visitor.deviceHash() != null) {
            PasswordGuesses.rememberDevice(transaction, account, visitor.deviceHash());
        }
        return start(transaction, account, visitor.deviceName());
    }

    /** Past the limit, the sessions that have been idle longest end. */
    static String start(Handle transaction, String account, String deviceName) {
        keysOf(transaction, account).stream().skip(MOST - 1).forEach(oldest -> end(transaction, oldest));
        String key = (Secrets.newSecret() + Secrets.newSecret()).substring(0, KEY_LENGTH);
        long now = System.currentTimeMillis();
        transaction.execute(
                "INSERT INTO sessions (key_hash, account, device, created_at, used_at) VALUES (?, ?, ?, ?, ?)",
                Players.hashOf(key),
                account,
                deviceName,
                now,
                now);
        return key;
    }

    static List<Session> list(Handle handle, Player player) {
        String sql = """
                SELECT key_hash, device, created_at, used_at FROM sessions
                WHERE account = ? ORDER BY used_at DESC, key_hash""";
        return handle.select(sql, player.id())
                .map((row, context) -> new Session(
                        row.getString(1),
                        row.getString(2),
                        row.getLong(3),
                        row.getLong(4),
                        row.getString(1).equals(player.session())))
                .list();
    }

    /** The latest used first. */
    static List<String> keysOf(Handle handle, String account) {
        return handle.select("SELECT key_hash FROM sessions WHERE account = ? ORDER BY used_at DESC", account)
                .mapTo(String.class)
                .list();
    }

    static List<String> idle(Handle handle, long now) {
        return handle.select("SELECT key_hash FROM sessions WHERE used_at < ? LIMIT 100", now - IDLE_LIMIT.toMillis())
                .mapTo(String.class)
                .list();
    }

    static boolean end(Handle transaction, String keyHash) {
        EndedKeys.add(transaction, keyHash);
        return transaction.execute("DELETE FROM sessions WHERE key_hash = ?", keyHash) > 0;
    }

    /** Gives how many it ended. */
    static int endAll(Handle transaction, String account, @Nullable String except) {
        List<String> ending = keysOf(transaction, account).stream()
                .filter(keyHash -> !keyHash.equals(except))
                .toList();
        ending.forEach(keyHash -> end(transaction, keyHash));
        return ending.size();
    }
}
