package org.igroteka.core.syntax;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.spi.Quote;

/** The syntax of one PGN tag, {@code [White "Anna"]}. */
public record TagPair(String name, String value, int line) {
    private static final String NAME = "[A-Za-z0-9_][A-Za-z0-9_+#=:-]{0,254}";
    private static final Pattern WHOLE_NAME = Pattern.compile(NAME);
    private static final String QUOTES = "\"“”„«»";
    private static final Pattern OPENING =
            Pattern.compile("\\[" + RecordText.SPACE + "*(" + NAME + ")" + RecordText.SPACE + "*[" + QUOTES + "]");
    private static final Pattern ESCAPED = Pattern.compile("\\\\([\\\\\"])");

    public static boolean startsAt(RecordText text) {
        return text.peek() == '[' && starts(text.preview());
    }

    public static boolean starts(String line) {
        return OPENING.matcher(line).lookingAt();
    }

    /** The name of the tag that starts a line. */
    public static Optional<String> nameIn(String line) {
        Matcher opening = OPENING.matcher(line);
        return opening.lookingAt() ? Optional.of(opening.group(1)) : Optional.empty();
    }

    /** Reads the tag that starts here, or consumes nothing if it is malformed. */
    public static Optional<TagPair> read(RecordText text) {
        Matcher opening = OPENING.matcher(text.preview());
        if (!opening.lookingAt()) {
            return Optional.empty();
        }
        int close = closingQuote(text, opening.end());
        if (close < 0) {
            return Optional.empty();
        }
        StringBuilder written = new StringBuilder();
        while (written.length() < close) {
            written.append((char) text.read());
        }
        text.read();
        text.skipSpace();
        text.read();
        String value = ESCAPED.matcher(written.substring(opening.end())).replaceAll("$1");
        return Optional.of(new TagPair(opening.group(1), Escapes.undo(value), text.line()));
    }

    /**
     * Finds the first unescaped quote that a bracket follows. Some programs escape nothing, so a quote may stand
     * inside the value, and a backslash at its end. The answer lies beyond the limit for a tag that is too long.
     */
    private static int closingQuote(RecordText text, int from) {
        boolean typographic = text.peek(from - 1) != '"';
        int escapedClose = -1;
        boolean escaped = false;
        for (int at = from; text.peek(at) != RecordText.END && text.peek(at) != '\n'; at++) {
            int c = text.peek(at);
            if (at > RecordText.MAX_RECORD_LENGTH) {
                return at;
            }
            if ((c == '"' || (typographic && QUOTES.indexOf(c) >= 0)) && bracketAt(text, at + 1)) {
                if (!escaped) {
                    return at;
                }
                escapedClose = at;
            }
            escaped = c == '\\' && !escaped;
        }
        return escapedClose;
    }

    private static boolean bracketAt(RecordText text, int from) {
        int at = from;
        while (at <= RecordText.MAX_RECORD_LENGTH && text.peek(at) == ' ') {
            at++;
        }
        return text.peek(at) == ']';
    }

    public static String write(String name, String value) {
        if (!WHOLE_NAME.matcher(name).matches()) {
            throw new InputException(CommonError.BAD_TAG, Quote.of(name) + " cannot be the name of a tag");
        }
        return "[" + name + " \"" + Escapes.inTag(value).replace("\\", "\\\\").replace("\"", "\\\"") + "\"]";
    }
}
