package org.igroteka.core.review;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.jspecify.annotations.Nullable;

/**
 * What a review makes of one turn, and the one place where that is merged with what people have written of it.
 *
 * @param evaluation of the position after it, for the first side; null if the turn ended the game
 */
record Verdict(@Nullable Score evaluation, @Nullable Fault fault, boolean deep) {
    /** The NAGs from 1 to this one judge the move itself, and a move has one of them at most. */
    private static final int LAST_MOVE_MARK = 6;

    /** The turn with this verdict in place of any earlier one. Nothing that a person wrote is changed. */
    AnnotatedTurn annotate(AnnotatedTurn reviewed) {
        AnnotatedTurn turn =
                ReviewNote.of(reviewed).map(note -> without(note, reviewed)).orElse(reviewed);
        List<Integer> nags = new ArrayList<>(turn.nags());
        List<Line> variations = new ArrayList<>(turn.variations());
        boolean marked = false;
        String line = null;
        if (fault != null && nags.stream().noneMatch(nag -> nag >= 1 && nag <= LAST_MOVE_MARK)) {
            nags.add(0, fault.severity().nag());
            marked = true;
        }
        if (fault != null && !anyBeginsWith(variations, fault.better().get(0))) {
            Line better =
                    new Line("", fault.better().stream().map(AnnotatedTurn::of).toList());
            variations.add(0, better);
            line = fingerprint(better);
        }
        return new AnnotatedTurn(turn.turn(), nags, ReviewNote.write(this, marked, line, turn.comment()), variations);
    }

    private static boolean anyBeginsWith(List<Line> lines, Turn turn) {
        return lines.stream()
                .anyMatch(line ->
                        !line.turns().isEmpty() && line.turns().get(0).turn().equals(turn));
    }

    /** Takes out what a review added. A variation that a person has since changed or written in is theirs, and stays. */
    private static AnnotatedTurn without(ReviewNote note, AnnotatedTurn turn) {
        List<Integer> nags = new ArrayList<>(turn.nags());
        Severity severity = note.severity();
        if (note.marked() && severity != null) {
            nags.remove(Integer.valueOf(severity.nag()));
        }
        List<Line> variations = new ArrayList<>(turn.variations());
        turn.variations().stream()
                .filter(line -> isBare(line) && fingerprint(line).equals(note.line()))
                .findFirst()
                .ifPresent(variations::remove);
        return new AnnotatedTurn(turn.turn(), nags, note.removeFrom(turn.comment()), variations);
    }

    private static boolean isBare(Line line) {
        return line.comment().isEmpty()
                && line.turns().stream().allMatch(turn -> turn.equals(AnnotatedTurn.of(turn.turn())));
    }

    /** A hash of a line's turns. Records keep it, so the way in which it is made must not change. */
    static String fingerprint(Line line) {
        String turns = line.turns().stream().map(turn -> turn.turn().notation()).collect(Collectors.joining(";"));
        return Integer.toHexString(turns.hashCode());
    }
}
