package org.igroteka.core.spi;

/** Puts a user's text into an error message, which must stay one short line whatever the text is. */
public final class Quote {
    private static final int MAX_LENGTH = 60;

    private Quote() {}

    public static String of(String text) {
        StringBuilder quoted = new StringBuilder("'");
        text.codePoints().limit(MAX_LENGTH).forEach(c -> quoted.appendCodePoint(breaksLine(c) ? ' ' : c));
        boolean cut = quoted.length() - 1 < text.length();
        return quoted.append(cut ? "...'" : "'").toString();
    }

    private static boolean breaksLine(int c) {
        int type = Character.getType(c);
        return type == Character.CONTROL || type == Character.LINE_SEPARATOR || type == Character.PARAGRAPH_SEPARATOR;
    }
}
