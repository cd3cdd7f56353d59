package org.igroteka.server.analysis;

import java.util.List;
import java.util.Map;
import org.igroteka.core.Side;
import org.igroteka.core.review.Cause;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/**
 * A game with its comments and variations, as the analysis board is sent it and sends it back.
 *
 * @param position the start, or null for the ruleset's own
 */
public record Study(
        @Nullable String ruleset,
        @Nullable String position,
        @Nullable Map<String, @Nullable String> tags,
        @Nullable Result outcome,
        @Nullable Branch line) {

    /** The main line or a variation, with the comment that comes before it. */
    public record Branch(@Nullable String comment, @Nullable List<@Nullable Step> steps) {}

    /**
     * A turn. Its label, side, chance and whether it is unfinished follow from the rest, and are ignored on the way in.
     *
     * @param evaluation as {@code [%eval]} spells it
     * @param chance the points that the first side can expect after it, where it has an evaluation or ends the game
     */
    public record Step(
            @Nullable String turn,
            @Nullable String label,
            @Nullable Side side,
            boolean unfinished,
            @Nullable List<@Nullable Integer> nags,
            @Nullable String comment,
            @Nullable String evaluation,
            @Nullable Double chance,
            @Nullable Cause cause,
            @Nullable List<@Nullable Branch> variations) {}
}
