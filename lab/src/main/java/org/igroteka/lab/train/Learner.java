package org.igroteka.lab.train;

/** One kind of model, as gradient descent needs it. */
interface Learner {
    /** The parameters, which the trainer changes in place. */
    float[] parameters();

    /** The usual size of one step. */
    double learningRate();

    /** The working memory of one more thread. */
    Pass newPass();

    /** Called after each step, to keep the parameters plausible. {@code pull} is the share of the way back to their start. */
    void regularise(float pull);

    /** The file that the game ships. */
    byte[] export();

    /** Forward and backward propagation of one example at a time. */
    interface Pass {
        /** Centipoints for the side to act. */
        float forward(char[][] features);

        /** Adds the gradient of the latest forward pass, times this slope of the loss. */
        void backward(char[][] features, float slope, float[] gradient);
    }
}
