package org.igroteka.server.push;

import com.interaso.webpush.VapidKeys;
import java.util.Optional;
import org.igroteka.server.store.Database;
import org.jdbi.v3.core.Handle;

/** The server's VAPID keys. A browser's subscription is bound to them, so they are made once, for all nodes. */
final class SigningKeys {
    private SigningKeys() {}

    static VapidKeys of(Database database) {
        return database.read(SigningKeys::find).orElseGet(() -> make(database));
    }

    private static VapidKeys make(Database database) {
        VapidKeys keys = VapidKeys.generate();
        return database.write("vapid_keys", transaction -> {
            transaction.execute(
                    "INSERT INTO vapid_keys (id, public_key, private_key) VALUES (1, ?, ?) ON CONFLICT DO NOTHING",
                    keys.getX509PublicKey(),
                    keys.getPkcs8PrivateKey());
            return find(transaction).orElseThrow();
        });
    }

    private static Optional<VapidKeys> find(Handle handle) {
        return handle.select("SELECT public_key, private_key FROM vapid_keys")
                .map((row, context) -> VapidKeys.create(row.getString(1), row.getString(2)))
                .findOne();
    }
}
