package org.igroteka.search.model;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.search.network.Block;
import org.igroteka.search.network.Network;

/** A game's {@link Network} as the trainer sees it. One thread at a time uses a model. */
public interface NetworkModel {
    /** The name of the resource that holds it, such as {@code hive.net}. */
    String fileName();

    /** The network in use, unless there is none or it was made for other inputs. Training starts from it. */
    Optional<Network> network();

    /** Two for each feature, and fewer than 65,536. What one side sees in the first half, the other sees in the second. */
    int inputs();

    /** The usual lanes of each side's accumulator: 32, 64, 96 or 128. */
    int width();

    /** Reports the inputs that are on for the side to act. */
    void activeInputs(Position position, IntConsumer input);

    /** The centipoints that the engine adds to the network's output, for the side to act. */
    default int baseline(Position position) {
        return 0;
    }

    /** Whether a static judgement of this position means anything, given the turn that the search chose there. */
    default boolean isQuiet(Position position, Turn best) {
        return true;
    }

    /** The blocks in which a rare feature should learn from those that share one of its counts. */
    default List<Block> factoredBlocks() {
        return List.of();
    }
}
