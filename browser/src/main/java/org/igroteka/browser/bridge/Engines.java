package org.igroteka.browser.bridge;

import java.util.HashMap;
import java.util.Map;
import org.igroteka.core.Game;
import org.igroteka.core.engine.Engine;

/** A Worker's engines. Each is made on first use and kept, so that one search gains from the last. */
public final class Engines {
    private final Map<String, Engine> byGame = new HashMap<>();

    /** The page must have named this game to {@code think}, which loads its network. */
    public Engine of(Game game) {
        return byGame.computeIfAbsent(game.id(), id -> game.newEngine());
    }
}
