package org.igroteka.play.games;

import org.jspecify.annotations.Nullable;

/**
 * Who plays a side: a person, who has a holder; the computer, which has a level; or nobody yet.
 *
 * @param thinkSeconds the top level's time for a turn; without one it manages its clock
 */
public record Seat(
        @Nullable String name,
        @Nullable Holder holder,
        @Nullable Integer level,
        @Nullable Integer thinkSeconds) {
    /** For the top level, when it has neither a chosen time nor a live clock. */
    public static final int USUAL_THINK_SECONDS = 3;

    public static final int MAX_THINK_SECONDS = 60;

    static final Seat EMPTY = new Seat(null, null, null, null);

    private static final int MAX_NAME_LENGTH = 40;

    static Seat person(@Nullable String name, @Nullable Holder holder) {
        return new Seat(name, holder, null, null);
    }

    /** A name as it is kept: trimmed, and null if nothing is left. */
    public static @Nullable String checkName(@Nullable String given) {
        String name = given == null ? "" : given.strip();
        if (name.codePointCount(0, name.length()) > MAX_NAME_LENGTH) {
            throw GameError.BAD_NAME.because("a name has at most " + MAX_NAME_LENGTH + " characters");
        }
        if (name.codePoints().anyMatch(Seat::isUnprintable)) {
            throw GameError.BAD_NAME.because("a name is one line, with no control characters");
        }
        return name.isEmpty() ? null : name;
    }

    /** Controls, line breaks, halves of characters, and the marks that reverse the text after a name. */
    public static boolean isUnprintable(int c) {
        int type = Character.getType(c);
        return type == Character.CONTROL
                || type == Character.SURROGATE
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR
                || (c >= 0x202A && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x2069);
    }

    /** The hash of the player key that took the seat, if one did. */
    public @Nullable String keyHash() {
        return holder == null ? null : holder.playerHash();
    }

    public boolean isEmpty() {
        return holder == null && level == null;
    }
}
