package org.igroteka.server.analysis;

import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/** What a list says of a game. A tag that the record lacks is empty. */
public record Heading(
        String ruleset,
        String first,
        String second,
        String event,
        String date,
        int turns,
        @Nullable Result outcome) {
    private static final int MAX_TEXT = 80;

    static Heading of(AnnotatedGame game) {
        return new Heading(
                game.start().ruleset().id(),
                tag(game, "White"),
                tag(game, "Black"),
                tag(game, "Event"),
                tag(game, "Date"),
                game.mainLine().turns().size(),
                StudyWriter.result(game));
    }

    private static String tag(AnnotatedGame game, String name) {
        return shortened(game.tags().getOrDefault(name, ""));
    }

    static String shortened(String text) {
        int[] kept = text.codePoints().limit(MAX_TEXT).toArray();
        return new String(kept, 0, kept.length);
    }
}
