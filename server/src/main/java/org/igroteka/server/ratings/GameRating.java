package org.igroteka.server.ratings;

import org.jspecify.annotations.Nullable;

/**
 * A player's rating as one game shows it.
 *
 * @param change what the game did to it, once the game has counted
 */
public record GameRating(
        double rating, boolean provisional, @Nullable Double change) {}
