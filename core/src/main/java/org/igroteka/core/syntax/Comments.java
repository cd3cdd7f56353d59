package org.igroteka.core.syntax;

import org.igroteka.core.dialect.RecordText;

/** Reads a PGN comment in braces, and keeps one that is never closed from swallowing the games after it. */
final class Comments {
    private Comments() {}

    static Token read(RecordText text) {
        int line = text.line();
        text.read();
        StringBuilder comment = new StringBuilder();
        boolean knownToClose = false;
        for (int c = text.read(); c != '}'; c = text.read()) {
            boolean atTag = c == '\n' && !knownToClose && TagPair.startsAt(text);
            if (c == RecordText.END || (atTag && !closesAhead(text))) {
                return new Token(Token.Kind.FAULT, "the comment that opens here is never closed", line);
            }
            knownToClose |= atTag;
            comment.append((char) c);
        }
        return new Token(
                Token.Kind.COMMENT,
                Escapes.undo(Escapes.unwrapCommands(comment.toString().strip())),
                line);
    }

    /** Whether a closing brace comes before another comment opens. If so, the comment only quotes a tag. */
    private static boolean closesAhead(RecordText text) {
        for (int at = 0; at < RecordText.MAX_RECORD_LENGTH; at++) {
            int c = text.peek(at);
            if (c == '{' || c == '}' || c == RecordText.END) {
                return c == '}';
            }
        }
        return false;
    }
}
