package org.igroteka.server.ratings;

import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/** The ratings of a rated game's players: those that it left or, until it has counted, the present ones. */
@WireType
public record GameRatings(
        @Nullable GameRating first, @Nullable GameRating second) {}
