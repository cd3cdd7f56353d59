package org.igroteka.lab.train;

import java.util.SplittableRandom;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.search.model.NetworkModel;
import org.igroteka.search.network.Network;
import org.igroteka.search.network.Rows;

/** Trains a {@link Network} in floating point, with its rows in the same order and the output bias last. */
final class NetworkLearner implements Learner<NetworkLearner.Inputs> {
    private static final double LEARNING_RATE = 0.002;
    private static final float MAX_WEIGHT = 1.98f;
    /** The centipoints that an output weight of 1 is worth; the largest weight then just fits its quantised range. */
    private static final float OUTPUT_SCALE = Network.MAX_OUTPUT_WEIGHT * Network.OUTPUT_STEP / MAX_WEIGHT;

    private static final double INPUT_SPREAD = 0.02;
    private static final double OUTPUT_SPREAD = 0.1;
    /** Starts every lane on the sloping part of its activation, where it can learn. */
    private static final float INITIAL_BIAS = 0.25f;

    /** The inputs that are on for the mover and for the other side, as unsigned 16-bit numbers. */
    static final class Inputs {
        private final char[][] views;

        private Inputs(char[][] views) {
            this.views = views;
        }
    }

    private final NetworkModel model;
    private final int width;
    private final int biasRow;
    private final float[] weights;
    private final float[] initial;
    private final float[][] accumulators;
    private final float[] laneSlopes;
    private final char[] biasOnly;

    NetworkLearner(NetworkModel model, SplittableRandom random) {
        this.model = model;
        width = model.width();
        biasRow = model.inputs() * width;
        weights = new float[Network.size(model.inputs(), width) + 1];
        Network inUse = model.network();
        if (inUse.inputs() == model.inputs() && inUse.width() == width) {
            startFrom(inUse);
        } else {
            startAtRandom(random);
        }
        initial = weights.clone();
        accumulators = new float[2][width];
        laneSlopes = new float[width];
        biasOnly = new char[] {(char) model.inputs()};
    }

    private void startFrom(Network network) {
        for (int i = 0; i < weights.length - 1; i++) {
            weights[i] = network.weight(i) / quantumsInOne(i);
        }
        weights[weights.length - 1] = network.outputBias() / OUTPUT_SCALE;
    }

    private void startAtRandom(SplittableRandom random) {
        for (int i = 0; i < weights.length - 1; i++) {
            boolean bias = i >= biasRow && i < outputRow(0);
            double spread = i < biasRow ? INPUT_SPREAD : OUTPUT_SPREAD;
            weights[i] = bias ? INITIAL_BIAS : (float) (random.nextGaussian() * spread);
        }
    }

    private float quantumsInOne(int weight) {
        return weight < outputRow(0) ? Network.ONE : OUTPUT_SCALE / Network.OUTPUT_STEP;
    }

    private int outputRow(int view) {
        return biasRow + (1 + view) * width;
    }

    @Override
    public Inputs encode(Position position) {
        Side mover = position.toAct();
        return new Inputs(new char[][] {view(position, mover), view(position, mover.opponent())});
    }

    private char[] view(Position position, Side viewer) {
        StringBuilder inputs = new StringBuilder();
        model.activeInputs(position, viewer, input -> inputs.append((char) input));
        return inputs.toString().toCharArray();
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
    public float predict(Inputs inputs, SplittableRandom random) {
        float output = weights[weights.length - 1];
        for (int view = 0; view < 2; view++) {
            float[] accumulator = accumulators[view];
            System.arraycopy(weights, biasRow, accumulator, 0, width);
            Rows.gather(accumulator, weights, inputs.views[view]);
            for (int lane = 0; lane < width; lane++) {
                float clamped = Math.max(0, Math.min(1, accumulator[lane]));
                accumulator[lane] = clamped;
                output += clamped * clamped * weights[outputRow(view) + lane];
            }
        }
        return output * OUTPUT_SCALE;
    }

    @Override
    public void addGradient(Inputs inputs, float slope, float[] gradient) {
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
            Rows.scatter(laneSlopes, gradient, inputs.views[view]);
        }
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
        return new Network(model.inputs(), width, Math.round(weights[rows.length] * OUTPUT_SCALE), rows).toBytes();
    }
}
