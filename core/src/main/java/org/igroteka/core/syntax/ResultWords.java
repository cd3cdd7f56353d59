package org.igroteka.core.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.dialect.RecordText;

/** The ways in which people and programs write a result. Each stands for a chess score. */
public final class ResultWords {
    public static final String FIRST_WINS = "1-0";
    public static final String SECOND_WINS = "0-1";
    public static final String DRAW = "1/2-1/2";
    public static final String UNFINISHED = "*";

    /** No way of writing a result is longer. */
    static final int MAX_LENGTH = 40;

    private static final List<String> WINS = List.of(
            "%s won",
            "%s wins",
            "%s win",
            "%s has won",
            "%s won on time",
            "%s wins on time",
            "%s won by resignation",
            "%s wins by resignation",
            "%s победили",
            "%s выиграли",
            "победа %s",
            "победили %s",
            "выиграли %s");
    private static final List<String> LOSSES = List.of(
            "%s resigned",
            "%s resigns", "%s lost", "%s loses", "%s lost on time", "%s loses on time", "%s сдались", "%s проиграли");

    private final Map<String, String> scores = new HashMap<>();

    ResultWords() {
        add(FIRST_WINS, FIRST_WINS, "1.0-0.0", "+:-");
        add(SECOND_WINS, SECOND_WINS, "0.0-1.0", "-:+");
        add(DRAW, DRAW, "½-½", "1/2", "½", "0.5-0.5", "draw", "drawn", "draw agreed", "game drawn", "ничья");
        add(UNFINISHED, UNFINISHED);
        addSides("White", "Black");
        addSides("белые", "чёрные");
        addSides("белых", "чёрных");
    }

    void add(String score, String... spellings) {
        for (String spelling : spellings) {
            scores.put(key(spelling), score);
        }
    }

    /** Adds the phrases that name a winner or a loser by these names of the sides. */
    void addSides(String first, String second) {
        for (String phrase : WINS) {
            add(FIRST_WINS, phrase.replace("%s", first));
            add(SECOND_WINS, phrase.replace("%s", second));
        }
        for (String phrase : LOSSES) {
            add(SECOND_WINS, phrase.replace("%s", first));
            add(FIRST_WINS, phrase.replace("%s", second));
        }
    }

    Optional<String> score(String text) {
        return text.length() > MAX_LENGTH ? Optional.empty() : Optional.ofNullable(scores.get(key(text)));
    }

    /** The text without what varies freely: case, spaces, the kind of dash or decimal mark, and a full stop. */
    private static String key(String text) {
        StringBuilder key = new StringBuilder();
        for (char c : text.toLowerCase(Locale.ROOT).toCharArray()) {
            if (!RecordText.isSpace(c)) {
                key.append(
                        switch (c) {
                            case '–', '—', '−', '‑', ':' -> '-';
                            case ',' -> '.';
                            case 'ё' -> 'е';
                            default -> c;
                        });
            }
        }
        return key.toString().endsWith(".") ? key.substring(0, key.length() - 1) : key.toString();
    }
}
