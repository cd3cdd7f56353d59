package org.igroteka.server.chat;

import java.util.Set;
import org.igroteka.server.accounts.Account;
import org.igroteka.server.accounts.AccountData;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.players.Player;
import org.igroteka.server.players.Players;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Who has blocked whom. A block holds between players, so it follows a guest to their other keys and their account. */
public record Blocks(Database database) implements AccountData {
    private static final int MAX_BLOCKS = 1_000;
    private static final String BETWEEN = " FROM blocks WHERE blocker IN (<blocker>) AND blocked IN (<blocked>)";

    /** Refuses a challenge from someone whom its receiver has blocked. */
    public void requireMayChallenge(@Nullable String challenger, Account challenged) {
        if (challenger != null && database.read(handle -> exists(handle, challenged.id(), challenger))) {
            throw ContactError.BLOCKED.because("this player takes no challenges from you");
        }
    }

    static boolean exists(Handle handle, String blocker, String blocked) {
        return handle.select("SELECT 1" + BETWEEN)
                .bindList("blocker", keysOf(handle, blocker))
                .bindList("blocked", keysOf(handle, blocked))
                .mapTo(Integer.class)
                .findFirst()
                .isPresent();
    }

    static void add(Handle transaction, String blocker, String blocked, @Nullable String guestName) {
        Set<String> own = keysOf(transaction, blocker);
        if (own.contains(blocked)) {
            throw ContactError.CANNOT_BLOCK.because("you cannot block yourself");
        }
        if (exists(transaction, blocker, blocked)) {
            return;
        }
        if (list(transaction, own).blocks().size() >= MAX_BLOCKS) {
            throw ContactError.CANNOT_BLOCK.because("you can block at most " + MAX_BLOCKS + " players");
        }
        transaction.execute(
                "INSERT INTO blocks (id, blocker, blocked, guest_name, created_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                Secrets.newId(),
                blocker,
                blocked,
                guestName,
                System.currentTimeMillis());
    }

    static void remove(Handle transaction, String blocker, String blocked) {
        transaction
                .createUpdate("DELETE" + BETWEEN)
                .bindList("blocker", keysOf(transaction, blocker))
                .bindList("blocked", keysOf(transaction, blocked))
                .execute();
    }

    private static Set<String> keysOf(Handle handle, String keyHash) {
        return Players.byKeyHash(handle, keyHash).keyHashes();
    }

    void block(Player player, Account other) {
        database.write(player.id(), transaction -> {
            add(transaction, player.keyHash(), other.id(), null);
            return true;
        });
    }

    void lift(Player player, String id) {
        database.write(
                player.id(),
                transaction -> transaction
                        .createUpdate("DELETE FROM blocks WHERE id = :id AND blocker IN (<keys>)")
                        .bind("id", id)
                        .bindList("keys", player.keyHashes())
                        .execute());
    }

    BlockList list(Player player) {
        return database.read(handle -> list(handle, player.keyHashes()));
    }

    private static BlockList list(Handle handle, Set<String> keyHashes) {
        String sql = """
                SELECT b.id, COALESCE(a.name, b.guest_name), a.id FROM blocks b
                LEFT JOIN player_keys k ON k.key_hash = b.blocked LEFT JOIN accounts a ON a.id = k.player
                WHERE b.blocker IN (<keys>) ORDER BY b.created_at DESC""";
        return new BlockList(handle.select(sql)
                .bindList("keys", keyHashes)
                .map((row, context) ->
                        new BlockList.Block(row.getString(1), row.getString(2), row.getString(3) != null))
                .list());
    }

    @Override
    public String name() {
        return "blocks";
    }

    @Override
    public Object export(Player player) {
        return list(player).blocks();
    }

    @Override
    public void delete(Player player) {
        database.write(
                player.id(),
                transaction -> transaction
                        .createUpdate("DELETE FROM blocks WHERE blocker IN (<keys>) OR blocked IN (<keys>)")
                        .bindList("keys", player.keyHashes())
                        .execute());
    }
}
