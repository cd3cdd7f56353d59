package org.igroteka.lab.train;

import java.util.Arrays;
import java.util.List;
import org.igroteka.search.network.Block;
import org.igroteka.search.network.Network;
import org.igroteka.search.network.Rows;

/**
 * A {@link Network} in floating point, as gradient descent needs it. Its parameters are the inputs' rows in the order of
 * {@link Network#paired}, the biases, the output weights, the output bias, and then the rows of the {@link Factors}.
 */
final class Learner {
    private static final double LEARNING_RATE = 0.002;
    /** The output weights have the furthest to go, and every example teaches them. */
    private static final double OUTPUT_RATE = 4;
    /** A shared row is seen far more often than a feature's own, so it needs less holding back. */
    private static final float SHARED_PULL = 0.25f;

    private static final float MAX_WEIGHT = 1.98f;
    /** The centipoints that an output weight of 1 is worth; the largest weight then just fits its quantised range. */
    private static final float OUTPUT_SCALE = Network.MAX_OUTPUT_WEIGHT * Network.OUTPUT_STEP / MAX_WEIGHT;

    private final int inputs;
    private final int width;
    private final int biases;
    private final int outputs;
    private final int outputBias;
    private final int sharedRows;
    private final Factors factors;
    private final float[] parameters;
    private final float[] start;
    /** The inputs' rows with their factors added. */
    private final float[] totals;

    Learner(Network network, List<Block> factored) {
        inputs = network.inputs();
        width = network.width();
        biases = inputs * width;
        outputs = biases + width;
        outputBias = outputs + 2 * width;
        sharedRows = outputBias + 1;
        factors = new Factors(inputs / 2, factored);
        parameters = new float[sharedRows + factors.count() * 2 * width];
        for (int i = 0; i < outputBias; i++) {
            parameters[placeOf(i)] = network.weight(i) / quantumsInOne(i);
        }
        parameters[outputBias] = network.outputBias() / OUTPUT_SCALE;
        start = Arrays.copyOf(parameters, biases);
        totals = start.clone();
    }

    /** Where a weight of the network's file is among the parameters. */
    private int placeOf(int weight) {
        return weight < biases ? Network.paired(weight / width, inputs) * width + weight % width : weight;
    }

    private float quantumsInOne(int weight) {
        return weight < outputs ? Network.ONE : OUTPUT_SCALE / Network.OUTPUT_STEP;
    }

    /** Call {@link #refresh} after changing these. */
    float[] parameters() {
        return parameters;
    }

    void refresh() {
        System.arraycopy(parameters, 0, totals, 0, biases);
        factors.addTo(totals, parameters, sharedRows, 2 * width);
    }

    /**
     * Takes one step down a gradient, and zeroes it.
     *
     * @param rate a factor on the usual learning rate
     * @param pull the share of the way that the inputs' rows then go back, towards {@code memory} times their start
     */
    void step(Adam adam, float[] gradient, double rate, float pull, float memory) {
        factors.collect(gradient, sharedRows, 2 * width);
        adam.beginStep();
        adam.descend(gradient, 0, outputs, rate * LEARNING_RATE);
        adam.descend(gradient, outputs, sharedRows, rate * LEARNING_RATE * OUTPUT_RATE);
        adam.descend(gradient, sharedRows, parameters.length, rate * LEARNING_RATE);
        for (int i = 0; i < biases; i++) {
            parameters[i] -= pull * (parameters[i] - memory * start[i]);
        }
        for (int i = outputs; i < outputBias; i++) {
            parameters[i] = Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, parameters[i]));
        }
        for (int i = sharedRows; i < parameters.length; i++) {
            parameters[i] *= 1 - SHARED_PULL * pull;
        }
        refresh();
    }

    /** The file that the game ships. */
    byte[] export() {
        short[] rows = new short[outputBias];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = (short) Math.round((i < biases ? totals[placeOf(i)] : parameters[i]) * quantumsInOne(i));
        }
        return new Network(inputs, width, Math.round(parameters[outputBias] * OUTPUT_SCALE), rows).toBytes();
    }

    /** The working memory of one more thread. */
    Pass newPass() {
        return new Pass();
    }

    /** Forward and backward propagation of one example at a time. */
    final class Pass {
        private final float[] lanes = new float[2 * width];
        private final float[] laneSlopes = new float[2 * width];

        /** Centipoints for the side to act. */
        float forward(Example example) {
            System.arraycopy(parameters, biases, lanes, 0, width);
            System.arraycopy(parameters, biases, lanes, width, width);
            Rows.gather(lanes, totals, example.inputs());
            for (int lane = 0; lane < lanes.length; lane++) {
                lanes[lane] = Math.max(0, Math.min(1, lanes[lane]));
            }
            float output = parameters[outputBias];
            for (int lane = 0; lane < lanes.length; lane++) {
                output += lanes[lane] * lanes[lane] * parameters[outputs + lane];
            }
            return example.baseline() + output * OUTPUT_SCALE;
        }

        /** Adds the gradient of the latest forward pass, times this slope of the loss. */
        void backward(Example example, float slope, float[] gradient) {
            float outputSlope = slope * OUTPUT_SCALE;
            gradient[outputBias] += outputSlope;
            for (int lane = 0; lane < lanes.length; lane++) {
                float clamped = lanes[lane];
                gradient[outputs + lane] += outputSlope * clamped * clamped;
                laneSlopes[lane] = clamped < 1 ? outputSlope * 2 * clamped * parameters[outputs + lane] : 0;
            }
            Rows.add(laneSlopes, 0, gradient, biases, width);
            Rows.add(laneSlopes, width, gradient, biases, width);
            Rows.scatter(laneSlopes, gradient, example.inputs());
        }
    }
}
