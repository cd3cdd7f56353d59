package org.igroteka.lab.train;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.igroteka.core.Position;
import org.igroteka.search.model.LinearModel;

/** Tunes the weights of a hand-made evaluation. It keeps nothing of an example, so it is its own pass. */
final class LinearLearner implements Learner, Learner.Pass {
    private static final double CENTIPOINTS_PER_STEP = 0.5;
    /** Stands for a weight of 1 that is not tuned. */
    private static final int FIXED = Character.MAX_VALUE;

    private static final int CHARS_PER_TERM = 3;

    private final LinearModel model;
    private final int[] initial;
    private final float[] weights;

    LinearLearner(LinearModel model) {
        this.model = model;
        this.initial = model.weights().values();
        this.weights = new float[initial.length];
        for (int i = 0; i < initial.length; i++) {
            weights[i] = (float) initial[i];
        }
    }

    /** One row, with each term as its weight's number and the two halves of its count. */
    static char[][] encode(LinearModel model, Position position) {
        Map<Integer, Float> terms = new TreeMap<>();
        model.trace(position, new LinearModel.Terms() {
            @Override
            public void add(int weight, float count) {
                terms.merge(weight, count, Float::sum);
            }

            @Override
            public void addFixed(float centipoints) {
                add(FIXED, centipoints);
            }
        });
        StringBuilder row = new StringBuilder();
        terms.forEach((weight, count) -> {
            int bits = Float.floatToIntBits(count);
            row.append((char) weight.intValue())
                    .append((char) (bits >>> Character.SIZE))
                    .append((char) bits);
        });
        return new char[][] {row.toString().toCharArray()};
    }

    private static float count(char[] row, int term) {
        return Float.intBitsToFloat(row[term + 1] << Character.SIZE | row[term + 2]);
    }

    @Override
    public float[] parameters() {
        return weights;
    }

    @Override
    public double learningRate() {
        return CENTIPOINTS_PER_STEP;
    }

    @Override
    public Pass newPass() {
        return this;
    }

    @Override
    public float forward(char[][] features) {
        char[] row = features[0];
        float sum = 0;
        for (int term = 0; term < row.length; term += CHARS_PER_TERM) {
            sum += (row[term] == FIXED ? 1 : weights[row[term]]) * count(row, term);
        }
        return sum;
    }

    @Override
    public void backward(char[][] features, float slope, float[] gradient) {
        char[] row = features[0];
        for (int term = 0; term < row.length && row[term] != FIXED; term += CHARS_PER_TERM) {
            gradient[row[term]] += slope * count(row, term);
        }
    }

    /** Pulls towards the starting weights, so that a term seen in few games keeps its sensible value. */
    @Override
    public void regularise(float pull) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] -= pull * (weights[i] - (float) initial[i]);
        }
    }

    @Override
    public byte[] export() {
        int[] rounded = IntStream.range(0, weights.length)
                .map(i -> Math.round(weights[i]))
                .toArray();
        return model.weights().textWith(rounded).getBytes(StandardCharsets.UTF_8);
    }
}
