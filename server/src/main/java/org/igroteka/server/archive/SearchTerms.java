package org.igroteka.server.archive;

import java.util.List;
import java.util.stream.Stream;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.positions.PositionQuery;
import org.igroteka.server.base.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What to search for, as a person types it. A term that is null finds every game.
 *
 * @param ruleset only its game counts, unless there is a position
 * @param moves turns to play from the position or the start, with semicolons between them
 * @param from a year, a month or a day
 */
public record SearchTerms(
        @Nullable String ruleset,
        @Nullable String position,
        @Nullable String moves,
        @Nullable String player,
        @Nullable String opponent,
        @Nullable String from,
        @Nullable String to,
        @Nullable String result) {

    /** The position that the terms name, which is the ruleset's start if they name none. */
    public Position reached(Catalogue catalogue) {
        if (ruleset == null) {
            throw Refusal.BAD_REQUEST.because("a position needs its ruleset, such as hive:mlp");
        }
        return new PositionQuery(ruleset, position, turnsIn(moves))
                .playLeniently(catalogue)
                .position();
    }

    static List<String> turnsIn(@Nullable String list) {
        return list == null
                ? List.of()
                : Stream.of(list.split(";")).filter(turn -> !turn.isBlank()).toList();
    }

    boolean hasPosition() {
        return position != null || moves != null;
    }
}
