package org.igroteka.server.analysis;

import org.igroteka.core.InputException;

/** Counts the turns of a study, variations included, and refuses more than a page can show. */
final class TurnCount {
    static final int MAX = 10_000;

    private int turns;

    void add() {
        if (++turns > MAX) {
            throw new InputException("too-many-turns", "an analysis may have " + MAX + " turns at most");
        }
    }
}
