package org.igroteka.lab.train;

import java.util.SplittableRandom;
import org.igroteka.core.Position;

/** One kind of model, as gradient descent needs it. {@code F} is its encoding of a position. */
interface Learner<F> {
    F encode(Position position);

    /** The parameters, which the trainer changes in place. */
    float[] parameters();

    /** The usual size of one step. */
    double learningRate();

    /** Centipoints for the side to act. It may use the random numbers to show itself a symmetric twin. */
    float predict(F features, SplittableRandom random);

    /** Adds the gradient of the latest prediction, times this slope of the loss. */
    void addGradient(F features, float slope, float[] gradient);

    /** Called after each step, to keep the parameters plausible. {@code pull} is the share of the way back to their start. */
    void regularise(float pull);

    /** The file that the game ships. */
    byte[] export();
}
