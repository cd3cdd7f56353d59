package org.igroteka.core.syntax;

import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;

/** Numeric annotation glyphs, and the signs that people type for them. */
public final class Glyphs {
    private static final int MAX = 255;
    private static final Pattern NUMERIC = Pattern.compile("\\$\\d{1,3}");
    private static final Map<String, Integer> SIGNS = Map.ofEntries(
            Map.entry("!", 1),
            Map.entry("?", 2),
            Map.entry("!!", 3),
            Map.entry("??", 4),
            Map.entry("!?", 5),
            Map.entry("?!", 6),
            Map.entry("=", 10),
            Map.entry("∞", 13),
            Map.entry("+=", 14),
            Map.entry("=+", 15),
            Map.entry("±", 16),
            Map.entry("+/-", 16),
            Map.entry("∓", 17),
            Map.entry("-/+", 17),
            Map.entry("+-", 18),
            Map.entry("-+", 19));

    private Glyphs() {}

    public static OptionalInt read(String word) {
        int nag = NUMERIC.matcher(word).matches() ? Integer.parseInt(word.substring(1)) : SIGNS.getOrDefault(word, -1);
        return nag < 0 || nag > MAX ? OptionalInt.empty() : OptionalInt.of(nag);
    }

    public static String write(int nag) {
        if (nag < 0 || nag > MAX) {
            throw new InputException(CommonError.OUT_OF_RANGE, "a mark must be from 0 to " + MAX + ", not " + nag);
        }
        return "$" + nag;
    }
}
