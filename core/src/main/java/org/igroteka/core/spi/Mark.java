package org.igroteka.core.spi;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A note on the board: on one cell, or as an arrow from it. */
public record Mark(Kind kind, String cell, @Nullable String to) {
    public enum Kind {
        THREAT,
        PINNED,
        HELD,
        /** An engine's first choice. */
        BEST,
        /** Another of its choices. */
        GOOD,
        MISTAKE,
        /** Shows a broken rule. */
        FAULT,
        /** Says "look here". */
        FOCUS;

        /** The name in lower case, as lessons and JSON spell it. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Mark threat(String from, String to) {
        return new Mark(Kind.THREAT, from, to);
    }

    public static Mark pinned(String cell) {
        return new Mark(Kind.PINNED, cell, null);
    }

    public static Mark held(String cell) {
        return new Mark(Kind.HELD, cell, null);
    }
}
