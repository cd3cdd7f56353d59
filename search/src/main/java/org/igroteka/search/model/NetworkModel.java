package org.igroteka.search.model;

import java.util.function.IntConsumer;
import org.igroteka.core.Position;
import org.igroteka.core.Side;

/** The inputs of a {@link org.igroteka.search.network.Network}. */
public non-sealed interface NetworkModel extends Model {
    /** At most 65,536. */
    int inputs();

    /** The lanes of each side's accumulator: 32, 64, 96 or 128. */
    int width();

    /** Reports the inputs that are on, as one side sees the position. */
    void activeInputs(Position position, Side viewer, IntConsumer input);
}
