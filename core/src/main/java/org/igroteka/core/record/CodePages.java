package org.igroteka.core.record;

import java.nio.charset.Charset;
import java.util.regex.Pattern;

/** Tells the Cyrillic Windows code page from the Western one, which gives the same bytes to accented letters. */
final class CodePages {
    private static final Charset CYRILLIC = Charset.forName("windows-1251");
    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** An accent stands among plain letters, as in José or Åsa; but not in a move with a look-alike letter in it. */
    private static final Pattern ACCENTED_WORD =
            Pattern.compile("[A-Za-z]{2}[À-ÿ](?!\\d)|[a-z]{2}[À-ÿ]|[À-ÿ][A-Za-z]{2}|[A-Z][À-ÿ][a-z](?!\\d)|×[a-z]\\d");

    private static final Pattern CYRILLIC_WORD = Pattern.compile("[À-ÿ]{3}");

    private CodePages() {}

    static String decode(byte[] bytes, int from, int to) {
        String western = new String(bytes, from, to - from, WESTERN);
        boolean isWestern = ACCENTED_WORD.matcher(western).find()
                && !CYRILLIC_WORD.matcher(western).find();
        return isWestern ? western : new String(bytes, from, to - from, CYRILLIC);
    }
}
