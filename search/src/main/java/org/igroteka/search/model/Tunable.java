package org.igroteka.search.model;

import java.util.List;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;

/** A game whose search {@code igroteka lab tune} can tune. */
public interface Tunable extends Trainable {
    List<? extends Margin> margins();

    /** An engine with these values, in the order of {@link #margins}. */
    Engine newEngine(EngineOptions options, int[] margins);
}
