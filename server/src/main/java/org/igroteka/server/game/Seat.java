package org.igroteka.server.game;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.regex.Pattern;
import org.igroteka.server.base.Refusal;
import org.jspecify.annotations.Nullable;

/** Who plays a side: a person, who has a holder; the computer, which has a level; or nobody yet. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Seat(
        @Nullable String name,
        @Nullable Holder holder,
        @Nullable Integer level) {
    static final Seat EMPTY = new Seat(null, null, null);

    private static final int MAX_NAME_LENGTH = 40;
    /** Controls, line breaks, halves of characters, and the marks that reverse the text after a name. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    /** A name as it is kept: trimmed, and null if nothing is left. */
    static @Nullable String checkName(@Nullable String given) {
        String name = given == null ? "" : given.strip();
        if (name.codePointCount(0, name.length()) > MAX_NAME_LENGTH) {
            throw Refusal.BAD_NAME.because("a name has at most " + MAX_NAME_LENGTH + " characters");
        }
        if (UNPRINTABLE.matcher(name).find()) {
            throw Refusal.BAD_NAME.because("a name is one line, with no control characters");
        }
        return name.isEmpty() ? null : name;
    }

    public boolean isEmpty() {
        return holder == null && level == null;
    }
}
