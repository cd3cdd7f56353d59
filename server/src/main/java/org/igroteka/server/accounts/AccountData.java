package org.igroteka.server.accounts;

import org.igroteka.server.players.Player;

/** One feature's part in exporting and deleting an account. The player's id is the account's. */
public interface AccountData {
    /** The field of the export that holds this part. */
    String name();

    /** All that the feature keeps of the player, as a value to write as JSON. */
    Object export(Player player);

    /**
     * Removes that, outside any transaction. By now the account can no longer act or be found, but its row is still
     * there. After a crash it is called again, perhaps on two nodes at once.
     */
    void delete(Player player);
}
