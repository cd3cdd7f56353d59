package org.igroteka.server.ratings;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.WireType;
import org.igroteka.play.games.view.Player;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/**
 * A page of an account's finished public games, the latest first.
 *
 * @param next the offset of the next page, if there is one
 */
@WireType
public record PlayedGames(List<Game> games, @Nullable Integer next) {
    /** One of them, as seen from the account's side. Only a rated game has a rating. */
    public record Game(
            String id,
            String ruleset,
            Side side,
            Player opponent,
            Result outcome,
            long endedAt,
            @Nullable GameRating rating) {}
}
