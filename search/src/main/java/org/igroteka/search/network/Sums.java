package org.igroteka.search.network;

import org.igroteka.search.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Both sides' accumulators, summed afresh for each position. That beats updating them where a move changes many features.
 * A sum that many positions share can be kept, and then costs no more than one feature.
 *
 * <p>Features are named by {@link Network#paired}. A kept sum is named like a feature of side 0.
 */
public final class Sums {
    private final int width;
    private final int outputBias;
    /** The pairs of the features, then the biases, the output weights and the kept sums. */
    private final short[] rows;

    private final @Nullable PackedRows packed;
    private final int biases;
    private final short[] both;

    public Sums(Network network, int keptSums) {
        width = network.width();
        outputBias = network.outputBias();
        biases = network.inputs();
        rows = new short[kept(keptSums) * width];
        for (int input = 0; input < biases; input++) {
            network.copyRow(input, rows, Network.paired(input, biases) * width);
        }
        network.copyRow(biases, rows, biases * width);
        for (int extra = 0; extra < Network.EXTRA_ROWS; extra++) {
            network.copyRow(biases + extra, rows, (biases + 1 + extra) * width);
        }
        packed = Platform.isWebAssembly() ? new PackedRows(rows) : null;
        both = new short[2 * width];
    }

    /** The name of a kept sum, counting from 0. */
    public int kept(int slot) {
        return biases + 1 + Network.EXTRA_ROWS + 2 * slot;
    }

    /** Keeps the sum of a range of a list under a name from {@link #kept}. */
    public void keep(int name, int[] features, int from, int to) {
        sum(features, from, to, 0);
        System.arraycopy(both, 0, rows, name * width, both.length);
        if (packed != null) {
            packed.repack(name * width, both.length);
        }
    }

    /** Centipoints for the side to act. The list needs room for one more. */
    public int evaluate(int[] features, int count, int mover) {
        features[count] = biases;
        sum(features, 0, count + 1, mover);
        return Network.centipoints(Network.activateAndSum(both, rows, packed, (biases + 2) * width)) + outputBias;
    }

    private void sum(int[] features, int from, int to, int viewer) {
        if (packed != null) {
            packed.sumPairs(both, features, from, to, viewer);
        } else if (Platform.isBrowser()) {
            Network.SCALAR.sumPairs(both, rows, features, from, to, viewer);
        } else {
            BestKernels.sumPairs(both, rows, features, from, to, viewer);
        }
    }
}
