package org.igroteka.server.players;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A player, as one of their keys shows them. Stored rows name a key's hash, so joining players rewrites none of them.
 *
 * @param id for a player with an account, the account's
 * @param keyHash what new rows are stored under: the hash of a guest's key, or the account's id
 * @param keyHashes all that the player's rows are stored under
 * @param session the hash of the key that was shown, if that is signed in to an account
 */
public record Player(
        String id,
        String keyHash,
        Set<String> keyHashes,
        @Nullable String session) {

    /** A seat's token as this player is given it. A session's token names the session, and so ends with it. */
    public String seatToken(String secret) {
        return session == null ? secret : secret + session;
    }
}
