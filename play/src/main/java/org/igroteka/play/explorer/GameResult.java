package org.igroteka.play.explorer;

import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/** How a game counts in the explorer: won by a side, drawn, or not at all. */
public enum GameResult {
    FIRST,
    SECOND,
    DRAW,
    UNKNOWN;

    public static GameResult of(@Nullable Result outcome) {
        if (outcome == null || outcome.reason().equals(Reason.ABORTED.code())) {
            return UNKNOWN;
        }
        return outcome.winner() == null ? DRAW : outcome.winner() == Side.FIRST ? FIRST : SECOND;
    }
}
