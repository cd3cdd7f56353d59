package org.igroteka.core.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.igroteka.core.dialect.RecordDates;
import org.igroteka.core.dialect.RecordDialect;

/** Which tags a record has, and which of them only repeat what the game itself says. */
final class PgnTags {
    static final String RESULT = "Result";
    static final String VARIANT = "Variant";
    static final String RULESET = "Ruleset";
    static final String FEN = "FEN";
    /** Holds a result that was not understood. */
    static final String RESULT_TEXT = "ResultText";

    private static final String DATE = "Date";
    private static final String SET_UP = "SetUp";
    private static final List<String> ROSTER = List.of("Event", "Site", DATE, "Round", "White", "Black");
    private static final Set<String> DERIVED = Set.of(RESULT, VARIANT, RULESET, SET_UP, FEN);

    private PgnTags() {}

    /** The names whose case a reader mends. */
    static List<String> knownNames() {
        return Stream.of(ROSTER, DERIVED, List.of(Termination.TAG, Termination.REASON, Termination.DETAILS))
                .flatMap(names -> names.stream())
                .toList();
    }

    static Map<String, String> toWrite(AnnotatedGame game, RecordDialect dialect) {
        Position start = game.start();
        Ruleset ruleset = start.ruleset();
        Map<String, String> tags = new LinkedHashMap<>();
        ROSTER.forEach(name -> tags.put(name, game.tags().getOrDefault(name, unknown(name))));
        tags.put(RESULT, PgnResult.score(game.outcome()));
        tags.put(VARIANT, start.game().name());
        if (!ruleset.id().equals(start.game().id())) {
            tags.put(RULESET, ruleset.id());
        }
        tags.putAll(dialect.rulesetTags(ruleset));
        if (!start.text().equals(ruleset.start().text())) {
            tags.put(SET_UP, "1");
            tags.put(FEN, start.text());
        }
        game.tags().forEach((name, value) -> {
            if (DERIVED.stream().noneMatch(name::equalsIgnoreCase)) {
                tags.putIfAbsent(name, value);
            }
        });
        Termination.addTo(tags, game.outcome());
        return tags;
    }

    /** The tags that say something which the start, the moves and the outcome do not. */
    static Map<String, String> toKeep(Map<String, String> read, Ruleset ruleset, RecordDialect dialect) {
        Map<String, String> kept = new LinkedHashMap<>(read);
        kept.keySet().removeAll(DERIVED);
        kept.keySet().removeAll(dialect.rulesetTags(ruleset).keySet());
        for (String name : ROSTER) {
            kept.remove(name, "");
            kept.remove(name, unknown(name));
        }
        kept.computeIfPresent(DATE, (name, date) -> RecordDates.standard(date));
        return kept;
    }

    private static String unknown(String name) {
        return name.equals(DATE) ? "????.??.??" : "?";
    }
}
