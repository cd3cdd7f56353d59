package org.igroteka.play.explorer;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/**
 * What was played in a position.
 *
 * @param games all that reached it, with those that ended there
 * @param turns the most played first
 */
@WireType
public record Continuations(Tally games, List<Played> turns) {
    /** A turn in the asker's orientation, with its games and the share of their points that its player took. */
    public record Played(
            String turn,
            String label,
            Side side,
            Tally games,
            @Nullable Double score) {}
}
