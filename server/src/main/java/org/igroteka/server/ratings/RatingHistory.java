package org.igroteka.server.ratings;

import java.util.List;
import org.igroteka.play.WireType;

/** A rating after each of its latest games, the oldest first. A history that is whole opens with the starting rating. */
@WireType
public record RatingHistory(List<Point> points) {
    /** The rating at a game's end. */
    public record Point(long at, double rating) {}
}
