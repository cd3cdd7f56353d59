package org.igroteka.core.dialect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.InputException;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Side;

/**
 * A record as its format spells it, before any move has been checked.
 *
 * @param result the one that the record states, if it states one
 * @param calledUnfinished whether the record says in so many words that the game goes on
 */
public record Transcript(
        Position start,
        Map<String, String> tags,
        List<Entry> entries,
        Optional<Outcome> result,
        boolean calledUnfinished) {
    public sealed interface Entry {}

    /** A turn in standard notation. */
    public record Played(String notation, int line) implements Entry {}

    /** This side's turn ends without a move. It counts only if that side is to act and its turn is forced. */
    public record Skipped(Side side, int line) implements Entry {}

    public record Comment(String text) implements Entry {}

    /**
     * The record says that this many turns have been played by now.
     *
     * @param claim its words for that
     */
    public record TurnCount(int turns, String claim, int line) implements Entry {}

    /** A result in words that are not known. */
    public record ResultText(String text, int line) implements Entry {}

    /** Says what was left out of a game that is sound without it. */
    public record Unread(String message, int line) implements Entry {}

    /** Something that cannot be followed. It is refused in its turn, so that the game before it is kept. */
    public record Fault(InputException cause, int line) implements Entry {}
}
