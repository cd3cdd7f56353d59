package org.igroteka.play.games;

import org.jspecify.annotations.Nullable;

/** Who may act for a seat, as the hashes of their secrets. Only the server gives these a meaning. */
public record Holder(String tokenHash, @Nullable String playerHash) {
    /** Whoever has the device, in a game that never leaves it. */
    public static final Holder DEVICE = new Holder("", null);

    /** Whose list shows the game. */
    public String owner() {
        return playerHash == null ? tokenHash : playerHash;
    }
}
