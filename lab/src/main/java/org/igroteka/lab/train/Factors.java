package org.igroteka.lab.train;

import java.util.Arrays;
import java.util.List;
import org.igroteka.search.network.Block;
import org.igroteka.search.network.Rows;

/**
 * A feature factoriser. While training, a feature's weights are its own plus a shared row for each of its block's counts.
 * So a Quasar on a cell where few have stood learns from all Quasars, and from all pieces on that rank. The shipped
 * network has only the totals.
 */
final class Factors {
    private static final int[] NONE = {};

    /** By feature, its shared rows. */
    private final int[][] shared;

    private int count;

    Factors(int features, List<Block> blocks) {
        shared = new int[features][];
        Arrays.fill(shared, NONE);
        blocks.forEach(this::add);
    }

    private void add(Block block) {
        int seconds = count + block.firstSize();
        int thirds = seconds + block.secondSize();
        for (int first = 0; first < block.firstSize(); first++) {
            for (int second = 0; second < block.secondSize(); second++) {
                for (int third = 0; third < block.thirdSize(); third++) {
                    shared[block.input(first, second, third)] = block.thirdSize() == 1
                            ? new int[] {count + first, seconds + second}
                            : new int[] {count + first, seconds + second, thirds + third};
                }
            }
        }
        count = thirds + block.thirdSize();
    }

    /** The number of shared rows. */
    int count() {
        return count;
    }

    /** Adds to each feature's row of the totals its shared rows, which are in the parameters from an index on. */
    void addTo(float[] totals, float[] parameters, int sharedStart, int rowLength) {
        for (int feature = 0; feature < shared.length; feature++) {
            for (int row : shared[feature]) {
                Rows.add(parameters, sharedStart + row * rowLength, totals, feature * rowLength, rowLength);
            }
        }
    }

    /** Gives each shared row the gradients of its features. */
    void collect(float[] gradient, int sharedStart, int rowLength) {
        for (int feature = 0; feature < shared.length; feature++) {
            for (int row : shared[feature]) {
                Rows.add(gradient, feature * rowLength, gradient, sharedStart + row * rowLength, rowLength);
            }
        }
    }
}
