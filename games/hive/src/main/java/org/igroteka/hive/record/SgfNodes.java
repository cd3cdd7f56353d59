package org.igroteka.hive.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.igroteka.core.dialect.RecordText;

/**
 * The properties of one SGF game tree, in order. Where the tree branches, they are those of its first branch.
 *
 * @param closed false if the file ends, or another game begins, before this tree does
 * @param branchLine where the first of the other branches begins, or 0
 */
record SgfNodes(List<Property> properties, boolean closed, int lastLine, int branchLine) {
    /** One value of a property, such as {@code P0[3 done]}. Its name is in upper case. */
    record Property(String name, String value, int line) {}

    private static final int LONGEST_NAME = 16;
    private static final int LONGEST_OPENING = 32;
    private static final Pattern MOVE =
            Pattern.compile("\\d{1,6} p?(?:dropb|move)[\\w -]{1,40}|[wb]\\w\\d? [wb]\\w\\d?", Pattern.CASE_INSENSITIVE);
    private static final Pattern MOVER = Pattern.compile("[wb][qsbgamlp]\\d? ", Pattern.CASE_INSENSITIVE);
    private static final Pattern NEXT_GAME = Pattern.compile("\\(\\s*;\\s*GM\\[", Pattern.CASE_INSENSITIVE);

    static SgfNodes read(RecordText text) {
        List<Property> properties = new ArrayList<>();
        StringBuilder name = new StringBuilder();
        boolean nameUsed = false;
        boolean mainLineOver = false;
        int branchLine = 0;
        int lastLine = text.line();
        text.read();
        for (int depth = 1; depth > 0; ) {
            text.skipSpace();
            if (text.peek() == RecordText.END || opensWith(NEXT_GAME, text)) {
                return new SgfNodes(properties, false, lastLine, branchLine);
            }
            lastLine = text.line();
            int c = text.read();
            if (c == '[') {
                Property property = new Property(name.toString().toUpperCase(Locale.ROOT), value(text), lastLine);
                if (!mainLineOver) {
                    properties.add(property);
                } else if (branchLine == 0) {
                    branchLine = lastLine;
                }
            } else if (c == '(' || c == ')' || c == ';') {
                depth += c == '(' ? 1 : c == ')' ? -1 : 0;
                mainLineOver |= c == ')';
                name.setLength(0);
            } else {
                name.setLength(nameUsed ? 0 : Math.min(name.length(), LONGEST_NAME));
                name.append((char) c);
            }
            nameUsed = c == '[';
        }
        return new SgfNodes(properties, true, lastLine, branchLine);
    }

    private static String value(RecordText text) {
        StringBuilder value = new StringBuilder();
        while (text.peek() != RecordText.END && text.peek() != ']' && !opensWith(NEXT_GAME, text)) {
            int c = text.read();
            // Some writers leave the backslash of "wA1\" or "\wA1" single, which would escape what follows.
            boolean escapes = c == '\\'
                    && text.peek() != RecordText.END
                    && !(text.peek() == ']' && MOVE.matcher(value).matches())
                    && !(text.peek() != '\\' && MOVER.matcher(value).matches());
            value.append((char) (escapes ? text.read() : c));
        }
        if (text.peek() == ']') {
            text.read();
        }
        return value.toString();
    }

    /** Whether the text goes on with a bracket and this pattern, which may span lines. */
    static boolean opensWith(Pattern opening, RecordText text) {
        if (text.peek() != '(') {
            return false;
        }
        StringBuilder ahead = new StringBuilder();
        for (int at = 0; at < LONGEST_OPENING && text.peek(at) != RecordText.END; at++) {
            ahead.append((char) text.peek(at));
        }
        return opening.matcher(ahead).lookingAt();
    }
}
