package org.igroteka.lab.train;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.igroteka.core.Position;
import org.igroteka.search.model.LinearModel;

/** Tunes the weights of a hand-made evaluation. */
final class LinearLearner implements Learner<LinearLearner.Trace> {
    private static final double CENTIPOINTS_PER_STEP = 0.5;

    /** The terms of one position that are not zero. */
    static final class Trace {
        private final int[] weights;
        private final float[] counts;
        private final float fixed;

        private Trace(Map<Integer, Float> terms, float fixed) {
            this.weights = terms.keySet().stream().mapToInt(Integer::intValue).toArray();
            this.counts = new float[weights.length];
            this.fixed = fixed;
            int next = 0;
            for (float count : terms.values()) {
                counts[next++] = count;
            }
        }
    }

    private static final class Tracer implements LinearModel.Terms {
        final Map<Integer, Float> terms = new TreeMap<>();
        float fixed;

        @Override
        public void add(int weight, float count) {
            terms.merge(weight, count, Float::sum);
        }

        @Override
        public void addFixed(float centipoints) {
            fixed += centipoints;
        }
    }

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

    @Override
    public Trace encode(Position position) {
        Tracer tracer = new Tracer();
        model.trace(position, tracer);
        tracer.terms.values().removeIf(count -> count == 0);
        return new Trace(tracer.terms, tracer.fixed);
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
    public float predict(Trace trace, SplittableRandom random) {
        float sum = trace.fixed;
        for (int i = 0; i < trace.weights.length; i++) {
            sum += weights[trace.weights[i]] * trace.counts[i];
        }
        return sum;
    }

    @Override
    public void addGradient(Trace trace, float slope, float[] gradient) {
        for (int i = 0; i < trace.weights.length; i++) {
            gradient[trace.weights[i]] += slope * trace.counts[i];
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
