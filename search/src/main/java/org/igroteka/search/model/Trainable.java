package org.igroteka.search.model;

import java.util.List;
import org.igroteka.core.Game;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.search.network.Network;

/** A game whose evaluation {@code igroteka lab} can fit to self-play. */
public interface Trainable extends Game {
    /** New copies of the evaluations that can be trained, the one in use first. */
    default List<Model> newModels() {
        return List.of(newNetworkModel());
    }

    NetworkModel newNetworkModel();

    /** An engine that judges with this network in place of the shipped evaluation. */
    Engine newEngine(EngineOptions options, Network network);

    Recipe recipe();
}
