package org.igroteka.play.tournaments;

import org.igroteka.play.games.TimeControl;
import org.jspecify.annotations.Nullable;

/**
 * What never changes in a tournament, as it is stored.
 *
 * @param rounds how many a Swiss has. A round robin has as many as its players need, and null here.
 * @param gamesPerPairing 1, or 2 with the sides swapped
 * @param overTheBoard whether all games are played on real boards, even those between accounts
 * @param listed whether people find it without its link
 */
public record TournamentSettings(
        String name,
        String ruleset,
        PairingSystem system,
        @Nullable Integer rounds,
        @Nullable TimeControl clock,
        boolean rated,
        int gamesPerPairing,
        boolean overTheBoard,
        boolean listed) {}
