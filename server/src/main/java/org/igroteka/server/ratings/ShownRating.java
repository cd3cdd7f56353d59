package org.igroteka.server.ratings;

import org.igroteka.play.ratings.Rating;

/** A rating as clients are given it, to two decimal places. */
public record ShownRating(double rating, double deviation, int games, boolean provisional) {
    public static ShownRating of(Rating rating) {
        return new ShownRating(round(rating.rating()), round(rating.deviation()), rating.games(), rating.provisional());
    }

    static double round(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
