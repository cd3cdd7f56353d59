package org.igroteka.lab.train;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.igroteka.core.spi.ScoreScale;
import org.igroteka.lab.Workers;

/** The loss of a batch of examples and its gradient, with each worker taking a slice. */
final class Batches {
    private final ScoreScale scale;
    private final Workers workers;
    private final List<Learner.Pass> passes;
    private final float[][] gradients;

    Batches(Learner learner, ScoreScale scale, Workers workers) {
        this.scale = scale;
        this.workers = workers;
        this.passes = Stream.generate(learner::newPass).limit(workers.count()).toList();
        this.gradients = new float[workers.count()][learner.parameters().length];
    }

    /** The sum of the squared errors of the winning chances. With {@code learns}, it adds to {@link #gradient}. */
    double loss(List<Example> batch, boolean learns) {
        double[] losses = new double[workers.count()];
        workers.runOnEach(worker -> {
            int from = (int) ((long) batch.size() * worker / losses.length);
            int to = (int) ((long) batch.size() * (worker + 1) / losses.length);
            losses[worker] = loss(batch.subList(from, to), worker, learns);
        });
        return Arrays.stream(losses).sum();
    }

    private double loss(List<Example> slice, int worker, boolean learns) {
        Learner.Pass pass = passes.get(worker);
        double perLogit = scale.centipointsPerLogit();
        double loss = 0;
        for (Example example : slice) {
            double chance = ScoreScale.chance(pass.forward(example), perLogit);
            double error = chance - example.chance();
            loss += error * error;
            if (learns) {
                pass.backward(example, (float) (error * chance * (1 - chance) / perLogit), gradients[worker]);
            }
        }
        return loss;
    }

    /** All the workers' gradients as one, which the caller zeroes when it has taken its step. */
    float[] gradient() {
        float[] sum = gradients[0];
        for (int worker = 1; worker < gradients.length; worker++) {
            float[] part = gradients[worker];
            for (int i = 0; i < sum.length; i++) {
                sum[i] += part[i];
            }
            Arrays.fill(part, 0);
        }
        return sum;
    }
}
