package org.igroteka.server.archive;

import java.util.List;
import org.igroteka.play.WireType;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/**
 * One page of what a search found, the latest game first.
 *
 * @param next the id to ask for games after, if there are more
 * @param similarPlayers if nobody has the very name that was asked for, names that contain it
 * @param similarOpponents the same for the opponent
 */
@WireType
public record ArchivedGames(
        List<Found> games, @Nullable Integer next, List<String> similarPlayers, List<String> similarOpponents) {
    /**
     * A game of the archive. A tag that its record lacks is empty.
     *
     * @param reachedAfter in a search by position, the number of turns after which the game first stood there
     */
    public record Found(
            int id,
            String ruleset,
            String first,
            String second,
            String event,
            String date,
            int turns,
            @Nullable Result outcome,
            @Nullable Integer reachedAfter) {}
}
