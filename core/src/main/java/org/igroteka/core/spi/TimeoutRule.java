package org.igroteka.core.spi;

import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;

/** Decides a game in which a clock has run out. */
@FunctionalInterface
public interface TimeoutRule {
    /** Whether any legal play from here, however helpful the opponent's, might end in a win for this side. */
    boolean canWin(Position position, Side side);

    /** A loss for the side whose flag fell, or a draw if its opponent could never have won. */
    default Outcome outcome(Position position, Side flagged) {
        return canWin(position, flagged.opponent())
                ? new Outcome.Win(flagged.opponent(), Reason.TIME)
                : new Outcome.Draw(Reason.TIME);
    }
}
