package org.igroteka.search.network;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.igroteka.search.Platform;
import org.jspecify.annotations.Nullable;

/**
 * A quantised network with one hidden layer, which a search updates as pieces move. Each side has an accumulator: the
 * biases plus one row of weights for each input that is on. The output is a weighted sum of both accumulators, clamped
 * and squared.
 *
 * <p>The file is big-endian: the inputs, the width and the output bias as 32 bits each, then 16-bit rows for each input,
 * the biases, the mover's output weights and the other side's.
 */
public final class Network {
    /** 1.0 in an accumulator. */
    public static final int ONE = 255;
    /** An output weight is this many centipoints. */
    public static final int OUTPUT_STEP = 4;
    /** With {@link #ONE} and the widest accumulator, this keeps a product in 16 bits and the sum in 32. */
    public static final int MAX_OUTPUT_WEIGHT = 127;

    static final int WIDTH_STEP = 32;
    private static final int MAX_WIDTH = 128;
    static final int EXTRA_ROWS = 3;
    private static final int HEADER_BYTES = 3 * Integer.BYTES;
    static final Kernels SCALAR = new ScalarKernels();

    private final int inputs;
    private final int width;
    private final int outputBias;
    private final short[] rows;
    private final @Nullable PackedRows packed;

    public Network(int inputs, int width, int outputBias, short[] rows) {
        if (!isWidth(width) || rows.length != size(inputs, width)) {
            throw new IllegalArgumentException(
                    "no network has " + inputs + " inputs, " + width + " lanes and " + rows.length + " weights");
        }
        this.inputs = inputs;
        this.width = width;
        this.outputBias = outputBias;
        this.rows = Arrays.copyOf(rows, rows.length + width);
        this.packed = Platform.isWebAssembly() ? new PackedRows(this.rows) : null;
    }

    /** Whether an accumulator may have this many lanes. */
    public static boolean isWidth(int lanes) {
        return lanes > 0 && lanes <= MAX_WIDTH && lanes % WIDTH_STEP == 0;
    }

    /** The number of 16-bit weights. */
    public static int size(int inputs, int width) {
        return (inputs + EXTRA_ROWS) * width;
    }

    /**
     * An input's number in a table where the two that stand for one feature lie side by side: twice the feature, plus 1 if
     * it is the other side's.
     */
    public static int paired(int input, int inputs) {
        return input < inputs / 2 ? 2 * input : 2 * (input - inputs / 2) + 1;
    }

    public static Network fromBytes(byte[] file) {
        if (file.length < HEADER_BYTES) {
            throw new IllegalArgumentException("the network file is cut short");
        }
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int inputs = bytes.getInt();
        int width = bytes.getInt();
        int outputBias = bytes.getInt();
        ShortBuffer shorts = bytes.asShortBuffer();
        short[] rows = new short[shorts.remaining()];
        shorts.get(rows);
        return new Network(inputs, width, outputBias, rows);
    }

    public byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + size(inputs, width) * Short.BYTES);
        bytes.putInt(inputs).putInt(width).putInt(outputBias).asShortBuffer().put(rows, 0, size(inputs, width));
        return bytes.array();
    }

    public int inputs() {
        return inputs;
    }

    public int width() {
        return width;
    }

    /** One of the weights, counted in the order of the file. */
    public short weight(int index) {
        return rows[index];
    }

    void copyRow(int row, short[] target, int at) {
        System.arraycopy(rows, row * width, target, at, width);
    }

    public int outputBias() {
        return outputBias;
    }

    /** An accumulator with no input on. */
    public short[] newAccumulator() {
        return Arrays.copyOfRange(rows, inputs * width, (inputs + 1) * width);
    }

    /** Stands in for an input where a change only turns one on, or only turns one off. Its row is all zeros. */
    public int noInput() {
        return inputs + EXTRA_ROWS;
    }

    /** Turns the first {@code count} inputs of one list off, and as many of the other on. */
    public void update(short[] accumulator, int[] off, int[] on, int count) {
        if (packed != null) {
            packed.update(accumulator, off, on, count);
        } else if (Platform.isBrowser()) {
            SCALAR.update(accumulator, rows, off, on, count);
        } else {
            BestKernels.update(accumulator, rows, off, on, count);
        }
    }

    /** Centipoints for the side to act. */
    public int evaluate(short[] mover, short[] other) {
        return centipoints(activateAndSum(mover, rows, packed, (inputs + 1) * width)
                        + activateAndSum(other, rows, packed, (inputs + 2) * width))
                + outputBias;
    }

    static int centipoints(int sum) {
        return (int) ((long) sum * OUTPUT_STEP / (ONE * ONE));
    }

    static int activateAndSum(short[] accumulator, short[] rows, @Nullable PackedRows packed, int row) {
        if (packed != null) {
            return packed.activateAndSum(accumulator, row);
        }
        return Platform.isBrowser()
                ? SCALAR.activateAndSum(accumulator, rows, row)
                : BestKernels.activateAndSum(accumulator, rows, row);
    }
}
