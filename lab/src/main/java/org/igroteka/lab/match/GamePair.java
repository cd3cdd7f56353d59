package org.igroteka.lab.match;

import org.igroteka.core.spi.TimeoutRule;
import org.igroteka.protocols.client.EngineLog;

/** Two games from one opening with the sides swapped, for a caller whose engines change from pair to pair. */
public final class GamePair {
    private GamePair() {}

    /** The first entrant's wins less its losses, in the pair with this number. */
    public static int lead(Terms terms, TimeoutRule timeoutRule, int pair) {
        try (GameRunner runner = new GameRunner(terms, timeoutRule, entrant -> EngineLog.NONE)) {
            return runner.play(2 * pair).result().halfPoints()
                    + runner.play(2 * pair + 1).result().halfPoints()
                    - 2;
        }
    }
}
