package org.igroteka.server.lobby;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.WireType;
import org.igroteka.play.games.TimeControl;
import org.igroteka.play.games.view.Player;
import org.igroteka.server.ratings.ShownRating;
import org.jspecify.annotations.Nullable;

/**
 * What the lobby shows.
 *
 * @param challenges the games that anyone may join, the latest first
 * @param live games to watch, the one with the latest move first
 */
@WireType
public record PublicGames(List<Challenge> challenges, List<Live> live) {
    /** A player, with their rating at the game in question if they have played it rated. */
    public record Entrant(Player player, @Nullable ShownRating rating) {}

    /**
     * A game that anyone may join.
     *
     * @param side the side that whoever joins gets
     * @param hostPresent whether the host has the game's page open
     */
    public record Challenge(
            String id,
            String ruleset,
            Side side,
            Entrant host,
            boolean hostPresent,
            @Nullable TimeControl clock,
            boolean rated,
            long createdAt,
            boolean mine) {}

    /** A game in progress. */
    public record Live(
            String id,
            String ruleset,
            Entrant first,
            Entrant second,
            @Nullable TimeControl clock,
            boolean rated,
            long updatedAt) {}
}
