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

    /** The evaluation for the side to act to which the network's output is added. */
    default int baseline(Position position) {
        return 0;
    }

    /** How many symmetries the board has, the identity included. Each is free training data. */
    default int symmetries() {
        return 1;
    }

    /** The input that this one becomes under a symmetry. */
    default int transform(int input, int symmetry) {
        return input;
    }
}
