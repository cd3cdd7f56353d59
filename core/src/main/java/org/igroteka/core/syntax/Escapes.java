package org.igroteka.core.syntax;

import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Carries any text through PGN, which has no way to write a brace in a comment or a line break in a tag. Such a
 * character becomes a numeric reference, as in HTML. A backslash would not do: Hive moves end in one.
 */
public final class Escapes {
    private static final Pattern REFERENCE = Pattern.compile("&#(\\d{1,5});");
    /** A command such as {@code [%clk 0:09:58]}, with any line break that a program has wrapped it at. */
    private static final Pattern COMMAND = Pattern.compile("\\n?\\[%[^\\[\\]]{0,200}]");

    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char NOT_A_CHARACTER = 0xFFFF;

    private Escapes() {}

    static String inTag(String value) {
        return escape(value, at -> value.charAt(at) == '\n');
    }

    public static String inComment(String comment) {
        int last = comment.length() - 1;
        String unwrapped = unwrapCommands(comment);
        return escape(comment, at -> {
            char c = comment.charAt(at);
            boolean wouldBeStripped = (at == 0 || at == last) && Character.isWhitespace(c);
            boolean wouldLookLikeTag = c == '[' && at > 0 && unwrapped.charAt(at - 1) == '\n';
            return c == '{' || c == '}' || wouldBeStripped || wouldLookLikeTag || c != unwrapped.charAt(at);
        });
    }

    /** Puts a space for each line break before or inside a command. */
    static String unwrapCommands(String comment) {
        return replace(COMMAND, comment, command -> command.group().replace('\n', ' '));
    }

    static String undo(String text) {
        return replace(REFERENCE, text, match -> {
            int c = Integer.parseInt(match.group(1));
            return c > Character.MAX_VALUE ? match.group() : String.valueOf((char) c);
        });
    }

    /** TeaVM's library has no {@code replaceAll} that takes a function. */
    private static String replace(Pattern pattern, String text, Function<Matcher, String> replacement) {
        StringBuilder replaced = new StringBuilder();
        int copied = 0;
        for (Matcher match = pattern.matcher(text); match.find(); copied = match.end()) {
            replaced.append(text, copied, match.start()).append(replacement.apply(match));
        }
        return replaced.append(text, copied, text.length()).toString();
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
            default -> c == BYTE_ORDER_MARK || c == NOT_A_CHARACTER;
        };
    }
}
