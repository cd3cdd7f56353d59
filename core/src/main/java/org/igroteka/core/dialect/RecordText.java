package org.igroteka.core.dialect;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.igroteka.core.CommonError;

/** The characters of a file of records, with look-ahead and line numbers. It forgets what has been read. */
public final class RecordText {
    public static final int END = -1;
    /** The most bytes that one record may have in UTF-8. */
    public static final int MAX_RECORD_LENGTH = 2 * 1024 * 1024;

    /** A regular expression for one space within a line. TeaVM's library lacks the short form of this class. */
    public static final String SPACE = "[ \\t\\u00A0\\u1680\\u180E\\u2000-\\u200A\\u202F\\u205F\\u3000]";

    private static final int PREVIEW_LENGTH = 400;
    private static final char DOS_END_OF_FILE = 0x1A;

    private final Supplier<String> pieces;
    private char[] buffer = new char[0];
    private int next;
    private int end;
    private boolean exhausted;
    private int line = 1;
    private int recordLine;
    private long bytesLeft = Long.MAX_VALUE;
    private boolean cut;

    /** Takes the text in pieces, with every line ended by {@code \n}. An empty piece is the end. */
    public RecordText(Supplier<String> pieces) {
        this.pieces = pieces;
    }

    /** The text of one string, whose lines end in {@code \n}. */
    public static RecordText of(String text) {
        Deque<String> pieces = new ArrayDeque<>(List.of(text, ""));
        return new RecordText(pieces::remove);
    }

    /** Whether a character separates words. Word processors leave no-break spaces between them. */
    public static boolean isSpace(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == DOS_END_OF_FILE;
    }

    /** The line of the next character, from 1. */
    public int line() {
        return line;
    }

    public int peek() {
        return peek(0);
    }

    /** The character this far beyond the next one, or {@link #END}. */
    public int peek(int ahead) {
        while (next + ahead >= end) {
            if (exhausted) {
                return END;
            }
            append(pieces.get());
        }
        return buffer[next + ahead];
    }

    /**
     * Consumes one character, or returns {@link #END}.
     *
     * @throws FormatException if the present record has grown too long
     */
    public int read() {
        int c = peek();
        if (c == END) {
            return END;
        }
        bytesLeft -= c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate((char) c) ? 2 : 3;
        if (bytesLeft < 0) {
            cut = true;
            throw new FormatException(CommonError.RECORD_TOO_LARGE, "a game may take up 2 MB at most", recordLine);
        }
        next++;
        if (c == '\n') {
            line++;
        }
        return c;
    }

    /** Consumes spaces, and returns how many line ends were among them. */
    public int skipSpace() {
        int from = line;
        // The spaces after a record are no part of it, so only what follows them can make it too long.
        while (isSpace(peek())) {
            bytesLeft--;
            line += buffer[next++] == '\n' ? 1 : 0;
        }
        return line - from;
    }

    /** The rest of this line, or enough of a long one to tell what it is. Consumes nothing. */
    public String preview() {
        return preview(0);
    }

    /** As {@link #preview()}, from this far ahead. */
    public String preview(int ahead) {
        int length = 0;
        while (length < PREVIEW_LENGTH && peek(ahead + length) != END && peek(ahead + length) != '\n') {
            length++;
        }
        return length == 0 ? "" : new String(buffer, next + ahead, length);
    }

    /** Whether this line has no more than so many characters left. */
    public boolean endsLineWithin(int characters) {
        for (int ahead = 0; ahead <= characters; ahead++) {
            if (peek(ahead) == END || peek(ahead) == '\n') {
                return true;
            }
        }
        return false;
    }

    /** Consumes the rest of this line, but not its end. */
    public String restOfLine() {
        StringBuilder rest = new StringBuilder();
        while (peek() != END && peek() != '\n') {
            rest.append((char) read());
        }
        return rest.toString();
    }

    /** As {@link #restOfLine}, in constant memory. */
    public void skipRestOfLine() {
        while (peek() != END && peek() != '\n') {
            read();
        }
    }

    /** Starts to count bytes against {@link #MAX_RECORD_LENGTH}. */
    public void beginRecord() {
        recordLine = line;
        bytesLeft = MAX_RECORD_LENGTH;
    }

    /** Stops counting, and returns whether the record was cut short for its length. */
    public boolean endRecord() {
        boolean wasCut = cut;
        cut = false;
        bytesLeft = Long.MAX_VALUE;
        return wasCut;
    }

    private void append(String piece) {
        exhausted = piece.isEmpty();
        if (end + piece.length() > buffer.length) {
            int unread = end - next;
            buffer = Arrays.copyOfRange(buffer, next, next + 2 * (unread + piece.length()));
            next = 0;
            end = unread;
        }
        piece.getChars(0, piece.length(), buffer, end);
        end += piece.length();
    }
}
