package org.igroteka.play.games;

import org.jspecify.annotations.Nullable;

/** A game that two accounts are given, by their key hashes, with no invitation. */
public record Pairing(
        String ruleset,
        BySide<String> keyHashes,
        @Nullable TimeControl clock,
        boolean rated,
        @Nullable String tournament) {
    public Setup toSetup() {
        // No token has the empty hash, so only the accounts' keys act for these seats.
        BySide<Seat> seats = BySide.of(side -> Seat.person(null, new Holder("", keyHashes.get(side))));
        return new Setup(
                ruleset, null, Opponent.FRIEND, seats, clock, null, false, new Listing(rated, null, tournament));
    }
}
