package org.igroteka.core.review;

import java.time.Duration;
import org.igroteka.core.engine.Limits;

/**
 * How hard a review searches.
 *
 * @param first the limit of the search that every position gets
 * @param closer the limit of each further search, at a turn that the first one makes suspect
 * @param deep whether the notes are to say that this was a deep review
 */
public record Effort(Limits first, Limits closer, boolean deep) {
    public static final long QUICK_NODES = 16_000;
    public static final long DEEP_NODES = 10 * QUICK_NODES;
    public static final int CLOSER_TIMES = 4;

    /** With an effort in nodes, a review is the same on every machine. */
    public static Effort ofNodes(long nodes) {
        long closer = Math.min(nodes, Long.MAX_VALUE / CLOSER_TIMES) * CLOSER_TIMES;
        return new Effort(Limits.none().withNodes(nodes), Limits.none().withNodes(closer), nodes >= DEEP_NODES);
    }

    public static Effort ofTime(Duration eachSearch) {
        Limits limits = Limits.none().withMoveTime(eachSearch);
        return new Effort(limits, limits, false);
    }

    public static Effort usual(boolean deep) {
        return ofNodes(deep ? DEEP_NODES : QUICK_NODES);
    }
}
