package org.igroteka.play.accounts;

import java.text.Normalizer;
import java.util.function.IntUnaryOperator;

/** What a password may be, and the codes that stand in for one. */
public final class Passwords {
    public static final int MIN_LENGTH = 8;
    public static final int MAX_LENGTH = 256;

    /** Crockford's base 32, which has no two characters that look alike. */
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int CODE_LENGTH = 24;
    private static final int GROUP = 4;

    private Passwords() {}

    /** Any characters will do, but not halves of them. */
    public static boolean isAllowed(String password) {
        int length = password.codePointCount(0, password.length());
        return length >= MIN_LENGTH
                && length <= MAX_LENGTH
                && password.codePoints().noneMatch(c -> Character.getType(c) == Character.SURROGATE);
    }

    /** One keyboard sends й as one character, and another as two. */
    public static String normalise(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }

    /** A code to write down, of 120 bits. {@code random} gives a number below the one that it is given. */
    public static String newCode(IntUnaryOperator random) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < CODE_LENGTH; i++) {
            if (i > 0 && i % GROUP == 0) {
                code.append('-');
            }
            code.append(ALPHABET.charAt(random.applyAsInt(ALPHABET.length())));
        }
        return code.toString();
    }

    /** The same for a code however it was copied from paper: in any case, spacing or look-alike letters. */
    public static String normaliseCode(String code) {
        return Confusables.skeleton(code.replaceAll("[^\\p{L}\\p{N}]", ""));
    }
}
