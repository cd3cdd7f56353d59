package org.igroteka.core.engine;

import java.time.Duration;
import java.util.List;
import org.igroteka.core.Turn;

/**
 * What a search has found.
 *
 * @param lines at least one, the best first
 * @param depth the last depth completed, in turns
 */
public record Analysis(List<EngineLine> lines, int depth, long nodes, Duration time) {
    public Analysis {
        lines = List.copyOf(lines);
    }

    public Turn bestTurn() {
        return lines.get(0).turns().get(0);
    }

    public Score score() {
        return lines.get(0).score();
    }
}
