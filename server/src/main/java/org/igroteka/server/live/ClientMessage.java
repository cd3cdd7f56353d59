package org.igroteka.server.live;

import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/** What a game's socket may send. */
@WireType
public record ClientMessage(
        Type type, @Nullable String token, @Nullable String player) {
    /** A hello marks the seats of its token or key as present. A ping finds a dead line, as a browser cannot otherwise. */
    public enum Type {
        HELLO,
        PING
    }
}
