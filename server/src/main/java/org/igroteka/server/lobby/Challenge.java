package org.igroteka.server.lobby;

import org.igroteka.core.Side;
import org.igroteka.play.games.TimeControl;
import org.jspecify.annotations.Nullable;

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
        @Nullable String host,
        boolean hostPresent,
        @Nullable TimeControl clock,
        long createdAt,
        boolean mine) {}
