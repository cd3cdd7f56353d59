package org.igroteka.core.spi;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.spi.Cause.Kind;

/** What a {@link Coach} finds. A weight of 1 is about what makes a mistake by itself; the weightiest is told. */
public final class Contrasts {
    /** A true difference between two lines, and how much of the blame it may bear. */
    public record Contrast(Cause cause, double weight) {}

    /** Past this a difference says no more, and must not outweigh a small one in something that matters. */
    private static final double MOST_OF_A_SLIGHT_COUNT = 1.4;

    private static final double SLIGHT = 0.5;

    private final List<Contrast> found = new ArrayList<>();

    public List<Contrast> all() {
        return List.copyOf(found);
    }

    public void add(Cause cause, double weight) {
        found.add(new Contrast(cause, weight));
    }

    public void piece(Kind kind, String piece, String cell, double weight) {
        add(new Cause(kind, 0, piece, List.of(), List.of(cell)), weight);
    }

    /** Notes a count of which less is worse, if it is less in the played line. */
    public void fewer(Kind kind, int played, int better, double weightOfOne, List<String> cells) {
        if (played < better) {
            count(kind, played, better, weightOfOne, cells);
        }
    }

    /** Notes a count of which more is worse, if it is more in the played line. */
    public void more(Kind kind, int played, int better, double weightOfOne, List<String> cells) {
        if (played > better) {
            count(kind, played, better, weightOfOne, cells);
        }
    }

    private void count(Kind kind, int played, int better, double weightOfOne, List<String> cells) {
        double weight = Math.abs(played - better) * weightOfOne;
        add(
                new Cause(kind, 0, null, List.of(played, better), cells),
                weightOfOne < SLIGHT ? Math.min(weight, MOST_OF_A_SLIGHT_COUNT) : weight);
    }
}
