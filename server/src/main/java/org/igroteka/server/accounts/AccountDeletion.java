package org.igroteka.server.accounts;

import java.util.List;
import org.igroteka.server.base.Scheduler;
import org.igroteka.server.players.Player;
import org.igroteka.server.players.Players;

/**
 * Removes what deleted accounts owned. It is apart from marking them, so that it resumes after a crash, and so that
 * {@code igroteka admin} leaves it to the server, which can tell the opponents.
 */
record AccountDeletion(AccountStore store, List<AccountData> parts) {
    void finishAll() {
        List<String> marked = store.database()
                .read(handle -> handle.select("SELECT id FROM accounts WHERE deleted")
                        .mapTo(String.class)
                        .list());
        marked.forEach(this::finish);
    }

    /** What fails now is tried again by {@link #finishAll}. */
    void finish(String id) {
        Scheduler.attempt("deleting an account", () -> {
            Player player = store.database().read(handle -> Players.byId(handle, id));
            parts.forEach(part -> part.delete(player));
            store.write(transaction -> {
                transaction.execute("DELETE FROM player_keys WHERE player = ?", id);
                return transaction.execute("DELETE FROM accounts WHERE id = ?", id);
            });
        });
    }
}
