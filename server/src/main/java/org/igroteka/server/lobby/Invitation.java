package org.igroteka.server.lobby;

import org.igroteka.core.Side;
import org.igroteka.play.WireType;
import org.igroteka.play.games.TimeControl;
import org.igroteka.play.games.view.Player;
import org.jspecify.annotations.Nullable;

/**
 * What someone who follows an invitation is shown before they take the seat.
 *
 * @param side the side that the invited player gets
 * @param challenge whether it is a challenge by name, which can be declined
 */
@WireType
public record Invitation(
        Status status,
        String ruleset,
        Side side,
        Player host,
        @Nullable TimeControl clock,
        @Nullable String start,
        boolean rated,
        boolean challenge) {
    /** Whether the seat can be had. {@code MINE} is for a caller who already has one in this game. */
    public enum Status {
        OPEN,
        TAKEN,
        CANCELLED,
        MINE
    }
}
