package org.igroteka.core.spi;

import java.util.Optional;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;

/** An exhaustive search for forced wins, with no unsafe pruning. It ignores repetition, which never speeds a win. */
public interface Prover {
    /**
     * A turn with which the side to act wins within this many of its own turns, that one included.
     *
     * @throws GaveUp if the budget of nodes runs out
     */
    Optional<Turn> winningTurn(Position position, int turns);

    /**
     * A turn after which the opponent has not won and cannot force a win within this many of its own turns.
     *
     * @throws GaveUp if the budget of nodes runs out
     */
    Optional<Turn> defence(Position position, int turns);

    /** The question was too large to answer. */
    final class GaveUp extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public GaveUp() {
            super("the proof needs more nodes than its budget", null, false, false);
        }
    }
}
