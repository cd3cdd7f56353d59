package org.igroteka.core.syntax;

import org.igroteka.core.dialect.RecordText;

/** Reads a PGN comment in braces, and keeps one that is never closed from swallowing the games after it. */
public final class Comments {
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

    /** The length of the closed comments that begin here, with the spaces after each, or 0. Consumes nothing. */
    public static int lengthAt(RecordText text) {
        int length = 0;
        while (text.peek(length) == '{') {
            int end = nextBrace(text, length + 1);
            if (text.peek(end) != '}') {
                break;
            }
            length = end + 1;
            while (length < RecordText.MAX_RECORD_LENGTH && RecordText.isSpace(text.peek(length))) {
                length++;
            }
        }
        return length;
    }

    /** Whether a closing brace comes before another comment opens. If so, the comment only quotes a tag. */
    private static boolean closesAhead(RecordText text) {
        return text.peek(nextBrace(text, 0)) == '}';
    }

    /** How far ahead the next brace is, or else the end of the text or of the longest record. */
    private static int nextBrace(RecordText text, int from) {
        int at = from;
        while (at < RecordText.MAX_RECORD_LENGTH
                && text.peek(at) != '{'
                && text.peek(at) != '}'
                && text.peek(at) != RecordText.END) {
            at++;
        }
        return at;
    }
}
