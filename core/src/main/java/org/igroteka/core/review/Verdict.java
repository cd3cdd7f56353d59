package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.jspecify.annotations.Nullable;

/**
 * What a review makes of one turn.
 *
 * @param evaluation of the position after it, for the first side; null if the turn ended the game
 */
record Verdict(@Nullable Score evaluation, @Nullable Fault fault) {
    /** The NAGs up to this one judge the move itself, and a move has one of them at most. */
    private static final int LAST_MOVE_MARK = 6;

    /** The turn with this verdict in place of any earlier one. The better turn begins its first variation. */
    AnnotatedTurn annotate(AnnotatedTurn turn) {
        Notes old = Notes.read(turn.comment());
        List<Integer> nags = new ArrayList<>(turn.nags());
        List<Line> variations = new ArrayList<>(turn.variations());
        if (fault != null) {
            nags.removeIf(nag -> nag <= LAST_MOVE_MARK);
            nags.add(0, fault.severity().nag());
            putFirst(variations, fault);
        } else if (old.evaluation() != null) {
            nags.removeIf(Severity::isMarkedBy);
        }
        Notes notes = new Notes(evaluation, fault == null ? null : fault.cause(), old.text());
        return new AnnotatedTurn(turn.turn(), nags, notes.write(), variations);
    }

    private static void putFirst(List<Line> variations, Fault fault) {
        Line better = variations.stream()
                .filter(line -> !line.turns().isEmpty()
                        && line.turns().get(0).turn().equals(fault.better().get(0)))
                .findFirst()
                .orElseGet(() -> new Line(
                        "", fault.better().stream().map(AnnotatedTurn::of).toList()));
        variations.remove(better);
        variations.add(0, better);
    }
}
