package org.igroteka.server.accounts;

import java.util.Objects;
import org.igroteka.play.accounts.UserAgents;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.http.Request;
import org.igroteka.server.players.Players;
import org.jspecify.annotations.Nullable;

/**
 * Someone who is signing up or in.
 *
 * @param keyHash of the key that they had until now
 * @param deviceHash of the secret by which their device is known again
 */
record Visitor(
        String client,
        String deviceName,
        @Nullable String keyHash,
        @Nullable String deviceHash) {

    static Visitor of(Request request, @Nullable String deviceSecret) {
        String key = request.header(Players.HEADER);
        return new Visitor(
                request.client(),
                UserAgents.describe(Objects.requireNonNullElse(request.header("User-Agent"), "")),
                key == null ? null : Players.hashOf(key),
                deviceSecret == null ? null : Secrets.hash(deviceSecret));
    }
}
