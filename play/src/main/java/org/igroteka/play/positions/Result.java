package org.igroteka.play.positions;

import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/** An outcome as it is stored and sent. A draw has no winner. */
public record Result(@Nullable Side winner, String reason) {
    public static Result of(Outcome outcome) {
        return new Result(
                outcome instanceof Outcome.Win win ? win.winner() : null,
                outcome.reason().code());
    }

    public Outcome toOutcome() {
        return winner == null ? new Outcome.Draw(new Reason(reason)) : new Outcome.Win(winner, new Reason(reason));
    }
}
