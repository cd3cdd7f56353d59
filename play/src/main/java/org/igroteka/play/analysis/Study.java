package org.igroteka.play.analysis;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.core.review.Severity;
import org.igroteka.core.review.Slide;
import org.igroteka.core.spi.Cause;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/**
 * A record with its comments and variations, as the analysis board is given it and gives it back.
 *
 * @param position the start, or null for the ruleset's own
 */
public record Study(
        String ruleset,
        @Nullable String position,
        List<Tag> tags,
        @Nullable Result outcome,
        Branch line) {

    /** The most turns that a study may have, its variations included. */
    public static final int MAX_TURNS = 10_000;

    /** A PGN tag. They are a list because their order is kept. */
    public record Tag(String name, String value) {}

    /** The main line or a variation, with the comment that comes before it. */
    public record Branch(String comment, List<Step> steps) {}

    /**
     * A turn. Its marks, comment and variations are exactly the record's. The other components follow from those and
     * from the turn, and are ignored on the way back.
     *
     * @param evaluation the first side's after the turn, as {@code [%eval]} spells it
     * @param chance the points that the first side can expect, where the turn has an evaluation or ends the game
     */
    public record Step(
            String turn,
            List<Integer> nags,
            String comment,
            List<Branch> variations,
            String label,
            Side side,
            boolean unfinished,
            @Nullable String evaluation,
            @Nullable Double chance,
            @Nullable Verdict verdict) {}

    /**
     * What a review said of a turn.
     *
     * @param note the part of the comment that says it
     * @param severity null if the turn is sound
     * @param better the turn to play instead
     * @param punishment the best play after the turn
     * @param slide the one that begins with this turn
     */
    public record Verdict(
            String note,
            @Nullable Severity severity,
            @Nullable Cause cause,
            @Nullable String better,
            List<LabelledTurn> punishment,
            @Nullable Slide slide,
            boolean deep) {}
}
