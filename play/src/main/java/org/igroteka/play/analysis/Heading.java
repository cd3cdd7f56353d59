package org.igroteka.play.analysis;

import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/**
 * What a list says of a game. A tag that the record lacks is empty. The server's database keeps this as JSON.
 *
 * @param name what its author called an analysis, if anything
 */
public record Heading(
        String ruleset,
        String first,
        String second,
        String event,
        String date,
        int turns,
        @Nullable Result outcome,
        @Nullable String name) {
    private static final int MAX_TEXT = 80;

    public static Heading of(AnnotatedGame game) {
        String name = tag(game, "StudyName").strip();
        return new Heading(
                game.start().ruleset().id(),
                tag(game, "White"),
                tag(game, "Black"),
                tag(game, "Event"),
                tag(game, "Date"),
                game.mainLine().turns().size(),
                game.outcome().map(Result::of).orElse(null),
                name.isEmpty() ? null : name);
    }

    private static String tag(AnnotatedGame game, String name) {
        return shortened(game.tags().getOrDefault(name, ""));
    }

    static String shortened(String text) {
        if (text.length() <= MAX_TEXT) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(MAX_TEXT)) ? MAX_TEXT - 1 : MAX_TEXT);
    }
}
