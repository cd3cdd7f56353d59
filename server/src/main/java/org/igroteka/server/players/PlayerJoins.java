package org.igroteka.server.players;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.igroteka.server.base.Refusal;
import org.jdbi.v3.core.Handle;

/** Makes one player of two, for good, inside the caller's transaction. Only a guest is ever joined to another. */
public final class PlayerJoins {
    static final int MAX_KEYS = 100;

    /** An account gathers a key from each browser in which its owner played before signing in. */
    private static final int MAX_ACCOUNT_KEYS = 1_000;

    private PlayerJoins() {}

    /** Points all the keys of one guest at another. Each of them then owns what both guests had. */
    static void joinGuests(Handle transaction, String keyHash, String otherHash) {
        lock(transaction, List.of(keyHash, otherHash));
        requireGuest(transaction, keyHash);
        requireGuest(transaction, otherHash);
        Player player = Players.byKeyHash(transaction, keyHash);
        Player other = Players.byKeyHash(transaction, otherHash);
        if (countTogether(player, other) > MAX_KEYS) {
            throw Refusal.OUT_OF_RANGE.because("a player has at most " + MAX_KEYS + " keys");
        }
        repoint(transaction, player, other.id());
    }

    /**
     * Gives an account what a guest has, and ends the guest's keys: anyone who once saw a private link knows one. It
     * says no, and changes nothing, if the key is not a guest's or the account has no room.
     */
    public static boolean giveToAccount(Handle transaction, String keyHash, String account) {
        if (!isGuest(transaction, keyHash)) {
            return false;
        }
        if (!PlayerSummary.ownsSomething(transaction, Players.byKeyHash(transaction, keyHash))) {
            return true;
        }
        lock(transaction, List.of(keyHash));
        Player guest = Players.byKeyHash(transaction, keyHash);
        if (!isGuest(transaction, keyHash)
                || countTogether(guest, Players.byId(transaction, account)) > MAX_ACCOUNT_KEYS) {
            return false;
        }
        repoint(transaction, guest, account);
        guest.keyHashes().forEach(hash -> EndedKeys.add(transaction, hash));
        return true;
    }

    private static boolean isGuest(Handle handle, String keyHash) {
        return handle.select("SELECT 1 FROM sessions WHERE key_hash = ?", keyHash)
                        .mapTo(Integer.class)
                        .findOne()
                        .isEmpty()
                && !EndedKeys.contains(handle, keyHash);
    }

    static void requireGuest(Handle handle, String keyHash) {
        if (!isGuest(handle, keyHash)) {
            throw Refusal.ACCOUNT_KEY.because("that key belongs to an account; sign in to it instead");
        }
    }

    private static int countTogether(Player player, Player other) {
        Set<String> together = new HashSet<>(player.keyHashes());
        together.addAll(other.keyHashes());
        return together.size();
    }

    private static void repoint(Handle transaction, Player player, String id) {
        transaction.execute("UPDATE player_keys SET player = ? WHERE player = ?", id, player.id());
    }

    /** Locks the rows of these keys' players, so that two joins which share a player come one after the other. */
    private static void lock(Handle handle, List<String> keyHashes) {
        for (String keyHash : keyHashes.stream().sorted().toList()) {
            handle.execute(
                    "INSERT INTO player_keys (key_hash, player) VALUES (?, ?) ON CONFLICT DO NOTHING",
                    keyHash,
                    keyHash);
        }
        handle.createUpdate("""
                        UPDATE player_keys SET player = player
                        WHERE player IN (SELECT player FROM player_keys WHERE key_hash IN (<keys>))""").bindList("keys", keyHashes).execute();
    }
}
