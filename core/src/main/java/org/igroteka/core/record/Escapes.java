package org.igroteka.core.record;

import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Carries any text through PGN, which has no way to write a brace in a comment or a line break in a tag. Such a
 * character becomes a numeric reference, as in HTML. A backslash would not do: Hive moves end in one.
 */
final class Escapes {
    private static final Pattern REFERENCE = Pattern.compile("&#(\\d{1,5});");
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private Escapes() {}

    static String inTag(String value) {
        return escape(value, at -> value.charAt(at) == '\n');
    }

    static String inComment(String comment) {
        int last = comment.length() - 1;
        return escape(comment, at -> {
            char c = comment.charAt(at);
            boolean wouldBeStripped = (at == 0 || at == last) && Character.isWhitespace(c);
            boolean wouldLookLikeTag = c == '[' && at > 0 && comment.charAt(at - 1) == '\n';
            return c == '{' || c == '}' || wouldBeStripped || wouldLookLikeTag;
        });
    }

    static String undo(String text) {
        return REFERENCE.matcher(text).replaceAll(match -> {
            int c = Integer.parseInt(match.group(1));
            return Matcher.quoteReplacement(c > Character.MAX_VALUE ? match.group() : String.valueOf((char) c));
        });
    }

    private static String escape(String text, IntPredicate isSpecialAt) {
        StringBuilder escaped = new StringBuilder();
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            if (isSpecialAt.test(at) || (c != '\n' && isUnprintable(c)) || text.startsWith("&#", at)) {
                escaped.append("&#").append(c).append(';');
            } else {
                escaped.appendCodePoint(c);
            }
            at += Character.charCount(c);
        }
        return escaped.toString();
    }

    private static boolean isUnprintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            default -> c == BYTE_ORDER_MARK;
        };
    }
}
