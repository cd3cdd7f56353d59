package org.igroteka.lab.match;

import java.util.Optional;
import java.util.OptionalInt;
import org.igroteka.core.Side;

/** Follows the scores in one game for a lead so large, by both engines' word, that the loser may resign. */
final class ResignAdjudicator {
    /** Three turns of each engine. */
    private static final int TURNS_IN_A_ROW = 6;

    private final int lead;
    private Side leader = Side.FIRST;
    private int turns;

    ResignAdjudicator(int lead) {
        this.lead = lead;
    }

    /** Takes the score that the mover gave its turn, and returns the winner once the two agree on one. */
    Optional<Side> hear(Side mover, OptionalInt score) {
        if (score.isEmpty() || Math.abs(score.getAsInt()) < lead) {
            turns = 0;
            return Optional.empty();
        }
        Side favoured = score.getAsInt() > 0 ? mover : mover.opponent();
        turns = favoured == leader ? turns + 1 : 1;
        leader = favoured;
        return turns >= TURNS_IN_A_ROW ? Optional.of(leader) : Optional.empty();
    }
}
