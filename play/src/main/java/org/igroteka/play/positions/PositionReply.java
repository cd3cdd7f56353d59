package org.igroteka.play.positions;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.View;
import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/**
 * The position at the end of a line of play.
 *
 * @param toAct null after the end
 * @param repeating the legal actions that would draw by repetition
 */
@WireType
public record PositionReply(
        String ruleset,
        @Nullable Side toAct,
        List<String> legal,
        @Nullable Result outcome,
        View view,
        List<String> repeating) {
    public static PositionReply of(GameRecord record, Catalogue catalogue) {
        return PlayedLine.of(record, catalogue).describe();
    }

    /** The same position in a game that has ended so, where nothing more can be played. */
    public PositionReply endedBy(Result result) {
        View still =
                new View(view.position(), view.turnStart(), view.board(), List.of(), view.lastTurn(), view.lastLabel());
        return new PositionReply(ruleset, null, List.of(), result, still, List.of());
    }
}
