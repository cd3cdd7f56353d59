package org.igroteka.play.games;

import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/**
 * How a game began, as it is stored.
 *
 * @param start the position string, or null for the ruleset's own start
 * @param open whether anyone may join without the invite
 */
public record Setup(
        String ruleset,
        @Nullable String start,
        Opponent opponent,
        BySide<Seat> seats,
        @Nullable TimeControl clock,
        @Nullable String inviteHash,
        boolean open) {

    /** The side that was left for a friend. */
    public Side invitedSide() {
        return seats.first().isEmpty() ? Side.FIRST : Side.SECOND;
    }

    public Seat host() {
        return seats.get(invitedSide().opponent());
    }
}
