package org.igroteka.play.accounts;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A name that an account might have, as it is shown: trimmed and in Unicode's normal form. */
public record AccountName(String text) {
    private static final int MIN_LENGTH = 2;
    private static final int MAX_LENGTH = 20;

    /**
     * The letters of living alphabets whose look-alikes {@link Confusables} knows or which have none. Phonetic signs,
     * small capitals and the like are left out, since most of them imitate a plain letter.
     */
    private static final Pattern ALLOWED = Pattern.compile("(?:[0-9_-]|(?=\\p{L})["
            + "A-Za-zÀ-žƠơƯưȘ-țẠ-ỹ" // Latin
            + "Ѐ-џҐ-һӘәӢӣӨөӮӯ" // Cyrillic
            + "Ά-ώ" // Greek
            + "ա-ֆა-ჰ" // Armenian and Georgian, which need no capitals
            + "ぁ-ゖァ-ヺー一-鿿가-힣" // Japanese, Chinese and Korean
            + "])+");

    /** What the site calls those who have no account. */
    private static final List<String> RESERVED =
            List.of("Anonymous", "Аноним", "Computer", "Компьютер", "Guest", "Гость", "Igroteka", "Игротека");

    public AccountName {
        text = Normalizer.normalize(text.strip(), Normalizer.Form.NFKC);
    }

    public boolean isWellFormed() {
        return text.length() >= MIN_LENGTH
                && text.length() <= MAX_LENGTH
                && ALLOWED.matcher(text).matches();
    }

    public boolean isReserved() {
        return RESERVED.stream().map(Confusables::skeleton).anyMatch(skeleton()::equals);
    }

    /** What the name is looked up by: the same in any letter case. */
    public String key() {
        return text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    /** The same for names that look alike, so that only one of them can be taken. */
    public String skeleton() {
        return Confusables.skeleton(text);
    }
}
