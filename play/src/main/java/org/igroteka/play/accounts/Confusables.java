package org.igroteka.play.accounts;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reduces a name to its skeleton, which the names that could be mistaken for it share. */
final class Confusables {
    /** Each group is drawn like its first letter, in one case or the other. */
    private static final List<String> GROUPS = List.of(
            "aаα",
            "bвьβ",
            "cсς",
            "dԁđð",
            "eеєεә",
            "gԍց",
            "hнһħհ",
            "jјϳյ",
            "kкκ",
            "l1iıłіӏι",
            "mм",
            "nηո",
            "o0øоοσօ",
            "pрρ",
            "qԛզ",
            "sѕ",
            "tтτŧ",
            "uυμս",
            "vνѵ",
            "wԝωѡ",
            "xхχ",
            "yуγү",
            "zζ",
            "3з",
            "6бδ",
            "пπ",
            "лλ",
            "фφ",
            "ѳθө",
            "一ー",
            "力カ",
            "口ロ",
            "工エ",
            "二ニ",
            "夕タ",
            "卜ト",
            "八ハ",
            "へヘ");

    /** Greek capitals that look like another letter than their small forms do. */
    private static final List<String> CAPITALS = List.of("hΗ", "mΜ", "nΝ", "yΥ", "гΓ", "дΔ");

    private static final Map<Character, Character> SHAPES = shapes(GROUPS);
    private static final Map<Character, Character> CAPITAL_SHAPES = shapes(CAPITALS);

    private Confusables() {}

    static String skeleton(String name) {
        String bare = Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
        return replace(replace(bare, CAPITAL_SHAPES).toLowerCase(Locale.ROOT), SHAPES)
                .replace("rn", "m")
                .replace("vv", "w")
                .replace("ы", "bl");
    }

    private static String replace(String text, Map<Character, Character> shapes) {
        StringBuilder replaced = new StringBuilder();
        text.chars().forEach(c -> replaced.append(shapes.getOrDefault((char) c, (char) c)));
        return replaced.toString();
    }

    private static Map<Character, Character> shapes(List<String> groups) {
        Map<Character, Character> shapes = new HashMap<>();
        groups.forEach(group -> group.chars().forEach(c -> shapes.put((char) c, group.charAt(0))));
        return shapes;
    }
}
