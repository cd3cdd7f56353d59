package org.igroteka.server.ratings;

import java.util.List;
import org.igroteka.play.WireType;

/** A rating after each of its latest games, the oldest first. */
@WireType
public record RatingHistory(List<Point> points) {
    /** The rating that one game left. */
    public record Point(long at, double rating) {}
}
