package org.igroteka.server.push;

import java.net.URI;
import java.util.List;
import org.igroteka.server.accounts.AccountData;
import org.igroteka.server.players.Player;
import org.igroteka.server.players.Players;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;

/** The browsers that have asked for push messages. Each belongs to the player who last subscribed with it. */
public record Subscriptions(Database database) implements AccountData {
    private static final int MAX_BROWSERS = 10;

    /** Leaves out the endpoint and the keys, which are secrets. */
    private record Exported(String service, Subscription.Language language) {}

    /** Adds or renews a subscription. Past the limit, the player's stalest one goes. */
    void save(Player player, Subscription subscription) {
        String upsert = """
                INSERT INTO push_subscriptions (endpoint, player, key_hash, p256dh, auth, language, renewed_at)
                VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (endpoint) DO UPDATE SET player = excluded.player,
                    key_hash = excluded.key_hash, p256dh = excluded.p256dh, auth = excluded.auth,
                    language = excluded.language, renewed_at = excluded.renewed_at""";
        String trim = """
                DELETE FROM push_subscriptions WHERE player IN (<keys>) AND endpoint NOT IN (
                    SELECT endpoint FROM push_subscriptions WHERE player IN (<keys>)
                    ORDER BY renewed_at DESC LIMIT :most)""";
        database.write(player.id(), transaction -> {
            transaction.execute(
                    upsert,
                    subscription.endpoint(),
                    player.keyHash(),
                    player.session() == null ? player.keyHash() : player.session(),
                    subscription.keys().p256dh(),
                    subscription.keys().auth(),
                    subscription.language(),
                    System.currentTimeMillis());
            return transaction
                    .createUpdate(trim)
                    .bindList("keys", player.keyHashes())
                    .bind("most", MAX_BROWSERS)
                    .execute();
        });
    }

    /** Only the browser and its push service know an endpoint, so knowing it is the right to remove it. */
    void remove(String endpoint) {
        database.write(
                "push_subscriptions",
                transaction -> transaction.execute("DELETE FROM push_subscriptions WHERE endpoint = ?", endpoint));
    }

    /** Those of the player that this key hash or account id belongs to. */
    List<Subscription> of(String keyHash) {
        return database.read(handle -> list(handle, Players.byKeyHash(handle, keyHash)));
    }

    private static List<Subscription> list(Handle handle, Player player) {
        String sql = """
                SELECT endpoint, p256dh, auth, language FROM push_subscriptions s WHERE player IN (<keys>)
                AND NOT EXISTS (SELECT 1 FROM ended_keys e WHERE e.key_hash = s.key_hash)""";
        return handle.select(sql)
                .bindList("keys", player.keyHashes())
                .map((row, context) -> new Subscription(
                        row.getString(1),
                        new Subscription.Keys(row.getString(2), row.getString(3)),
                        Subscription.Language.valueOf(row.getString(4))))
                .list();
    }

    @Override
    public String name() {
        return "pushSubscriptions";
    }

    @Override
    public Object export(Player player) {
        return database.read(handle -> list(handle, player)).stream()
                .map(each -> new Exported(URI.create(each.endpoint()).getHost(), each.language()))
                .toList();
    }

    @Override
    public void delete(Player player) {
        database.write(
                player.id(),
                transaction -> transaction
                        .createUpdate("DELETE FROM push_subscriptions WHERE player IN (<keys>)")
                        .bindList("keys", player.keyHashes())
                        .execute());
    }
}
