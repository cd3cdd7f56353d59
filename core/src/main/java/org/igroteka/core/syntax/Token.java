package org.igroteka.core.syntax;

/** One item of PGN movetext. */
public record Token(Kind kind, String text, int line) {
    public enum Kind {
        MOVE_NUMBER,
        /** A move, or a part of one. */
        WORD,
        GLYPH,
        COMMENT,
        OPEN,
        CLOSE,
        /** Its text is the chess score. */
        RESULT,
        /** A line with no move in it, which is harmless after the last move. */
        PROSE,
        /** Its text says what is wrong. */
        FAULT
    }
}
