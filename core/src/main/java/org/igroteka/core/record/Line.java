package org.igroteka.core.record;

import java.util.List;

/**
 * A main line or a variation.
 *
 * @param comment the text before the first turn, or empty
 */
public record Line(String comment, List<AnnotatedTurn> turns) {
    public Line {
        turns = List.copyOf(turns);
    }
}
