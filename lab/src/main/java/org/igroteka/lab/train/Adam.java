package org.igroteka.lab.train;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** The Adam optimiser, whose whole state can be saved and resumed. */
final class Adam {
    private static final float MOMENTUM_DECAY = 0.9f;
    private static final float VARIANCE_DECAY = 0.999f;
    private static final float EPSILON = 1e-6f;
    /** Keeps the moments of unused parameters out of the denormal range, where arithmetic is very slow. */
    private static final float FLOOR = 1e-15f;

    private static final int HEADER_BYTES = Long.BYTES + 2 * Integer.BYTES;

    private final float[] parameters;
    private final float[] momentum;
    private final float[] variance;
    private int steps;

    Adam(float[] parameters) {
        this.parameters = parameters;
        this.momentum = new float[parameters.length];
        this.variance = new float[parameters.length];
    }

    void beginStep() {
        steps++;
    }

    /** Moves a range of the parameters, and zeroes their gradient. */
    void descend(float[] gradient, int from, int to, double rate) {
        float corrected =
                (float) (rate * Math.sqrt(1 - Math.pow(VARIANCE_DECAY, steps)) / (1 - Math.pow(MOMENTUM_DECAY, steps)));
        for (int i = from; i < to; i++) {
            float slope = gradient[i] + FLOOR;
            momentum[i] = MOMENTUM_DECAY * momentum[i] + (1 - MOMENTUM_DECAY) * slope;
            variance[i] = VARIANCE_DECAY * variance[i] + (1 - VARIANCE_DECAY) * slope * slope;
            parameters[i] -= corrected * momentum[i] / ((float) Math.sqrt(variance[i]) + EPSILON);
            gradient[i] = 0;
        }
    }

    byte[] checkpoint(long run, int epochsDone) {
        ByteBuffer bytes = ByteBuffer.allocate(checkpointBytes());
        bytes.putLong(run).putInt(epochsDone).putInt(steps);
        bytes.asFloatBuffer().put(parameters).put(momentum).put(variance);
        return bytes.array();
    }

    /** Loads a checkpoint if there is one of this run, and returns the number of epochs done. */
    int resume(Path checkpoint, long run) throws IOException {
        if (!Files.exists(checkpoint) || Files.size(checkpoint) != checkpointBytes()) {
            return 0;
        }
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(checkpoint));
        if (bytes.getLong() != run) {
            return 0;
        }
        int epochsDone = bytes.getInt();
        steps = bytes.getInt();
        bytes.asFloatBuffer().get(parameters).get(momentum).get(variance);
        return epochsDone;
    }

    private int checkpointBytes() {
        return HEADER_BYTES + 3 * parameters.length * Float.BYTES;
    }
}
