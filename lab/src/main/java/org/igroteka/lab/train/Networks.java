package org.igroteka.lab.train;

import java.util.Arrays;
import java.util.Random;
import org.igroteka.search.network.Network;

/** The networks from which training starts. */
public final class Networks {
    private static final double INPUT_SPREAD = 0.01 * Network.ONE;
    private static final double OUTPUT_SPREAD = 6;
    /** Starts every lane on the sloping part of its activation, where it can learn. */
    private static final short INITIAL_BIAS = Network.ONE / 4;

    private static final int OUTPUT_ROWS = 2;

    private Networks() {}

    public static Network random(int inputs, int width) {
        return new Network(inputs, width, 0, randomRows(inputs, width, OUTPUT_SPREAD));
    }

    /** A wider network evaluates as this one does, since its new lanes have no say yet. A narrower one starts afresh. */
    public static Network withWidth(Network network, int width) {
        if (width < network.width()) {
            return random(network.inputs(), width);
        }
        short[] rows = randomRows(network.inputs(), width, 0);
        for (int row = 0; row < rows.length / width; row++) {
            for (int lane = 0; lane < network.width(); lane++) {
                rows[row * width + lane] = network.weight(row * network.width() + lane);
            }
        }
        return new Network(network.inputs(), width, network.outputBias(), rows);
    }

    private static short[] randomRows(int inputs, int width, double outputSpread) {
        Random random = new Random(0);
        short[] rows = new short[Network.size(inputs, width)];
        int outputs = rows.length - OUTPUT_ROWS * width;
        for (int i = 0; i < rows.length; i++) {
            rows[i] = (short) Math.round(random.nextGaussian() * (i < outputs ? INPUT_SPREAD : outputSpread));
        }
        // What is good for the mover starts as bad for the other side.
        for (int lane = 0; lane < width; lane++) {
            rows[outputs + width + lane] = (short) -rows[outputs + lane];
        }
        Arrays.fill(rows, inputs * width, outputs, INITIAL_BIAS);
        return rows;
    }
}
