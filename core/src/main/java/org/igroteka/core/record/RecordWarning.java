package org.igroteka.core.record;

/**
 * Something in a record that was not taken as it stands, though the game could be read.
 *
 * @param line of the file, from 1
 * @param message one line of plain English that begins with the line's number
 */
public record RecordWarning(Kind kind, int line, String message) {
    /** What happened. */
    public enum Kind {
        /** The result is in words that are not known. They are kept in the {@code ResultText} tag. */
        RESULT_KEPT_AS_TEXT,
        /** The moves end the game in another way than the record says. */
        RESULT_OVERRULED,
        /** A variation has a null move, so from there on it is a comment. */
        VARIATION_KEPT_AS_TEXT,
        /** Moves outside the game's main line were left out. */
        MOVES_NOT_READ
    }
}
