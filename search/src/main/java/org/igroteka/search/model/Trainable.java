package org.igroteka.search.model;

import org.igroteka.core.Game;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.search.network.Network;

/** A game whose evaluation {@code igroteka lab} can fit to self-play. */
public interface Trainable extends Game {
    NetworkModel newNetworkModel();

    /** An engine that judges with this network in place of the shipped one. */
    Engine newEngine(EngineOptions options, Network network);

    Recipe recipe();
}
