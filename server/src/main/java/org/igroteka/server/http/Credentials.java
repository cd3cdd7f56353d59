package org.igroteka.server.http;

import java.util.regex.Pattern;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Secrets;
import org.jspecify.annotations.Nullable;

/** What a caller has shown: a seat's token, a player key, both or neither. */
public record Credentials(@Nullable String token, @Nullable String playerKey) {
    private static final Pattern PLAYER_KEY = Pattern.compile("[A-Za-z0-9_-]{22,128}");

    public Credentials {
        if (playerKey != null && !PLAYER_KEY.matcher(playerKey).matches()) {
            throw Refusal.BAD_REQUEST.because("a player key is 22 to 128 letters, digits, hyphens and underscores");
        }
    }

    /** The hash of the player key, by which the player's data is stored. */
    public String player() {
        if (playerKey == null) {
            throw Refusal.NO_TOKEN.because("send a player key in the Igroteka-Player header");
        }
        return Secrets.hash(playerKey);
    }

    @Override
    public String toString() {
        return "Credentials[hidden]";
    }
}
