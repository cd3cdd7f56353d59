package org.igroteka.search.model;

import java.util.Optional;
import java.util.function.IntConsumer;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.search.network.Network;

/** The inputs of a {@link Network}. */
public non-sealed interface NetworkModel extends Model {
    /** The network in use, if the game has one. Training starts from it, unless its inputs differ from those below. */
    Optional<Network> network();

    /** Fewer than 65,536. */
    int inputs();

    /** The usual lanes of each side's accumulator: 32, 64, 96 or 128. */
    int width();

    /** Reports the inputs that are on, as one side sees the position. */
    void activeInputs(Position position, Side viewer, IntConsumer input);
}
