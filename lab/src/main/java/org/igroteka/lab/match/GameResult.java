package org.igroteka.lab.match;

import java.util.Optional;
import org.igroteka.core.Outcome;
import org.igroteka.core.Side;

/**
 * How one game of a match ended.
 *
 * @param game its place in the match, from 0
 * @param fault the engine's name and what it did, if that is what ended the game
 */
record GameResult(int game, Outcome outcome, Optional<String> fault) {
    /** What the first entrant scored: 0 for a loss, 1 for a draw, 2 for a win. */
    int halfPoints() {
        if (outcome instanceof Outcome.Win win) {
            return Terms.entrantAt(game, win.winner()) == 0 ? 2 : 0;
        }
        return 1;
    }

    String score() {
        if (outcome instanceof Outcome.Win win) {
            return win.winner() == Side.FIRST ? "1-0" : "0-1";
        }
        return "1/2-1/2";
    }
}
