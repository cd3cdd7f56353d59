package org.igroteka.search.model;

import org.igroteka.core.Position;
import org.igroteka.core.Turn;

/** An evaluation as the trainer sees it. One thread at a time uses a model. */
public sealed interface Model permits LinearModel, NetworkModel {
    /** The name of the resource that holds its parameters, such as {@code hive.net}. */
    String fileName();

    /** Whether a static judgement of this position means anything, given the turn that the search chose there. */
    default boolean isQuiet(Position position, Turn best) {
        return true;
    }
}
