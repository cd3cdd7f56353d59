package org.igroteka.lab.train;

import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.network.Network;
import org.igroteka.search.network.Rows;

/** Trains a {@link Network} in floating point, with its rows in the same order and the output bias last. */
final class NetworkLearner implements Learner {
    private static final double LEARNING_RATE = 0.002;
    private static final float MAX_WEIGHT = 1.98f;
    /** The centipoints that an output weight of 1 is worth; the largest weight then just fits its quantised range. */
    private static final float OUTPUT_SCALE = Network.MAX_OUTPUT_WEIGHT * Network.OUTPUT_STEP / MAX_WEIGHT;

    private final int inputs;
    private final int width;
    private final int biasRow;
    private final float[] weights;
    private final float[] initial;

    NetworkLearner(Network start) {
        inputs = start.inputs();
        width = start.width();
        biasRow = inputs * width;
        weights = new float[Network.size(inputs, width) + 1];
        for (int i = 0; i < weights.length - 1; i++) {
            weights[i] = start.weight(i) / quantumsInOne(i);
        }
        weights[weights.length - 1] = start.outputBias() / OUTPUT_SCALE;
        initial = weights.clone();
    }

    /** Two rows: the inputs that are on for the mover, and for the other side. */
    static char[][] encode(NetworkModel model, Position position) {
        Side mover = position.toAct();
        return new char[][] {view(model, position, mover), view(model, position, mover.opponent())};
    }

    private static char[] view(NetworkModel model, Position position, Side viewer) {
        StringBuilder inputs = new StringBuilder();
        model.activeInputs(position, viewer, input -> inputs.append((char) input));
        return inputs.toString().toCharArray();
    }

    private float quantumsInOne(int weight) {
        return weight < outputRow(0) ? Network.ONE : OUTPUT_SCALE / Network.OUTPUT_STEP;
    }

    private int outputRow(int view) {
        return biasRow + (1 + view) * width;
    }

    @Override
    public float[] parameters() {
        return weights;
    }

    @Override
    public double learningRate() {
        return LEARNING_RATE;
    }

    @Override
    public Pass newPass() {
        return new NetworkPass();
    }

    @Override
    public void regularise(float pull) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, weights[i] - pull * (weights[i] - initial[i])));
        }
    }

    @Override
    public byte[] export() {
        short[] rows = new short[weights.length - 1];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = (short) Math.round(weights[i] * quantumsInOne(i));
        }
        return new Network(inputs, width, Math.round(weights[rows.length] * OUTPUT_SCALE), rows).toBytes();
    }

    private final class NetworkPass implements Pass {
        private final float[][] accumulators = new float[2][width];
        private final float[] laneSlopes = new float[width];
        private final char[] biasOnly = {(char) inputs};

        @Override
        public float forward(char[][] views) {
            float output = weights[weights.length - 1];
            for (int view = 0; view < 2; view++) {
                float[] accumulator = accumulators[view];
                System.arraycopy(weights, biasRow, accumulator, 0, width);
                Rows.gather(accumulator, weights, views[view]);
                int outputRow = outputRow(view);
                for (int lane = 0; lane < width; lane++) {
                    float clamped = Math.max(0, Math.min(1, accumulator[lane]));
                    accumulator[lane] = clamped;
                    output += clamped * clamped * weights[outputRow + lane];
                }
            }
            return output * OUTPUT_SCALE;
        }

        @Override
        public void backward(char[][] views, float slope, float[] gradient) {
            float outputSlope = slope * OUTPUT_SCALE;
            gradient[weights.length - 1] += outputSlope;
            for (int view = 0; view < 2; view++) {
                int outputRow = outputRow(view);
                for (int lane = 0; lane < width; lane++) {
                    float clamped = accumulators[view][lane];
                    gradient[outputRow + lane] += outputSlope * clamped * clamped;
                    laneSlopes[lane] = clamped < 1 ? outputSlope * 2 * clamped * weights[outputRow + lane] : 0;
                }
                Rows.scatter(laneSlopes, gradient, biasOnly);
                Rows.scatter(laneSlopes, gradient, views[view]);
            }
        }
    }
}
