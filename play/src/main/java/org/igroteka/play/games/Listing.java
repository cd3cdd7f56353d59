package org.igroteka.play.games;

import org.jspecify.annotations.Nullable;

/**
 * The terms of a public game, which anyone may find in the lobby and on its players' profiles.
 *
 * @param challenged a key hash of the one account that may take the empty seat
 * @param tournament the id of the tournament that paired it
 */
public record Listing(
        boolean rated,
        @Nullable String challenged,
        @Nullable String tournament) {}
