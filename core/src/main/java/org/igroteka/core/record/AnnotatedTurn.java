package org.igroteka.core.record;

import java.util.List;
import org.igroteka.core.Turn;

/**
 * A turn with what was said of it.
 *
 * @param nags numeric annotation glyphs, such as 2 for a mistake
 * @param comment the text after the turn, {@code [%clk]} and {@code [%eval]} included, or empty
 * @param variations lines to play instead of this turn
 */
public record AnnotatedTurn(Turn turn, List<Integer> nags, String comment, List<Line> variations) {
    public AnnotatedTurn {
        nags = List.copyOf(nags);
        variations = List.copyOf(variations);
    }

    public static AnnotatedTurn of(Turn turn) {
        return new AnnotatedTurn(turn, List.of(), "", List.of());
    }
}
