package org.igroteka.server.lobby;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.igroteka.core.Side;
import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/** A new game and its creator's secrets. Only a game for a friend has an invite, and a link that opens it in a browser. */
@WireType
public record CreatedGame(
        String id,
        String token,
        Side side,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String invite,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String link) {}
