package org.igroteka.core.review;

import org.igroteka.core.engine.EngineLine;
import org.jspecify.annotations.Nullable;

/**
 * What has been searched of one turn, in up to four stages. Each depends only on the game up to that turn, so any
 * engine may search it at any time. Scores are the mover's, and lines start from the position before the turn.
 *
 * @param closer a longer search of the same position
 * @param trial the turn to play instead, played on for a few turns, and what it came to
 */
public record Finding(
        Best first,
        @Nullable Best closer,
        @Nullable Duel duel,
        @Nullable EngineLine trial) {

    /** The engine's line, and whether it begins with the turn that was played. */
    public record Best(EngineLine line, boolean agrees) {}

    /** The played turn and the best other one, if there is any, searched to one depth. */
    public record Duel(EngineLine played, @Nullable EngineLine rival) {}
}
