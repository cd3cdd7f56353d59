package org.igroteka.play.games;

import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/**
 * How a game began, as it is stored.
 *
 * @param start the position string, or null for the ruleset's own start
 * @param open whether anyone may join without the invite
 * @param listing null in a private game, which only those who are given its id can find
 */
public record Setup(
        String ruleset,
        @Nullable String start,
        Opponent opponent,
        BySide<Seat> seats,
        @Nullable TimeControl clock,
        @Nullable String inviteHash,
        boolean open,
        @Nullable Listing listing) {
    public boolean rated() {
        return listing != null && listing.rated();
    }

    public @Nullable String challenged() {
        return listing == null ? null : listing.challenged();
    }

    public @Nullable String tournament() {
        return listing == null ? null : listing.tournament();
    }

    /** This game with its empty seat kept for the owner of a key. */
    public Setup challenging(String keyHash) {
        return new Setup(ruleset, start, opponent, seats, clock, inviteHash, open, new Listing(rated(), keyHash, null));
    }

    /** The side that was left for a friend. */
    public Side invitedSide() {
        return seats.first().isEmpty() ? Side.FIRST : Side.SECOND;
    }

    public Seat host() {
        return seats.get(invitedSide().opponent());
    }
}
