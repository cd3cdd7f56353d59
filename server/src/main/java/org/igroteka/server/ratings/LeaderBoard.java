package org.igroteka.server.ratings;

import java.util.List;
import org.igroteka.play.WireType;

/** The best players of one game. */
@WireType
public record LeaderBoard(List<Leader> leaders) {
    /** One of them. */
    public record Leader(String name, boolean bot, ShownRating rating) {}
}
