package org.igroteka.core.record;

import static org.igroteka.core.syntax.ResultWords.DRAW;
import static org.igroteka.core.syntax.ResultWords.FIRST_WINS;
import static org.igroteka.core.syntax.ResultWords.SECOND_WINS;
import static org.igroteka.core.syntax.ResultWords.UNFINISHED;

import java.util.Optional;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;

/** An outcome as a chess score. */
final class PgnResult {
    private PgnResult() {}

    static String score(Optional<Outcome> outcome) {
        if (outcome.isEmpty() || outcome.get().reason().equals(Reason.ABORTED)) {
            return UNFINISHED;
        }
        if (outcome.get() instanceof Outcome.Win win) {
            return win.winner() == Side.FIRST ? FIRST_WINS : SECOND_WINS;
        }
        return DRAW;
    }

    static Optional<Outcome> outcome(String score, Reason reason) {
        return switch (score) {
            case FIRST_WINS -> Optional.of(new Outcome.Win(Side.FIRST, reason));
            case SECOND_WINS -> Optional.of(new Outcome.Win(Side.SECOND, reason));
            case DRAW -> Optional.of(new Outcome.Draw(reason));
            default -> reason.equals(Reason.ABORTED) ? Optional.of(new Outcome.Draw(reason)) : Optional.empty();
        };
    }
}
