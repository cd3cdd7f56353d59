package org.igroteka.server.lobby;

import org.igroteka.core.Side;
import org.igroteka.play.WireType;
import org.igroteka.play.games.TimeControl;
import org.jspecify.annotations.Nullable;

/**
 * What someone who follows an invitation is shown before they take the seat.
 *
 * @param side the side that the invited player gets
 */
@WireType
public record Invitation(
        Status status,
        String ruleset,
        Side side,
        @Nullable String host,
        @Nullable TimeControl clock) {
    /** Whether the seat can be had. {@code MINE} is for a caller who already has one in this game. */
    public enum Status {
        OPEN,
        TAKEN,
        CANCELLED,
        MINE
    }
}
