package org.igroteka.play.analysis;

import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;

/** Counts the turns of a study, variations included, and refuses more than a page can show. */
final class TurnCount {
    private int turns;

    void add() {
        if (++turns > Study.MAX_TURNS) {
            throw new InputException(
                    CommonError.TOO_MANY_TURNS, "an analysis may have " + Study.MAX_TURNS + " turns at most");
        }
    }
}
