package org.igroteka.server.game;

import org.igroteka.server.base.Secrets;
import org.jspecify.annotations.Nullable;

/** The hashes of the secrets that act for a seat. */
public record Holder(String tokenHash, @Nullable String playerHash) {
    static Holder of(String token, Credentials caller) {
        return new Holder(Secrets.hash(token), caller.playerKey() == null ? null : caller.player());
    }

    /** Whose list shows the game. */
    String owner() {
        return playerHash == null ? tokenHash : playerHash;
    }
}
