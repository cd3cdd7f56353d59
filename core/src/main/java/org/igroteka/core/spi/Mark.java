package org.igroteka.core.spi;

import org.jspecify.annotations.Nullable;

/**
 * A note on the board: on one cell, or as an arrow from it.
 *
 * @param kind {@code threat}, {@code pinned} or {@code held}
 */
public record Mark(String kind, String cell, @Nullable String to) {
    public static Mark threat(String from, String to) {
        return new Mark("threat", from, to);
    }

    public static Mark pinned(String cell) {
        return new Mark("pinned", cell, null);
    }

    public static Mark held(String cell) {
        return new Mark("held", cell, null);
    }
}
