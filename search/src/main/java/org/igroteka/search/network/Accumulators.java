package org.igroteka.search.network;

import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * Both sides' accumulators, for a position that is read as a row of slots with one feature in each. One move can change
 * the features of distant pieces, so they are updated for the slots that differ from the last call's, and not by moves.
 */
public final class Accumulators {
    /** The feature of an empty slot. */
    public static final int NONE = 0;

    private final Network network;
    /** By side and slot, the input of feature 0. */
    private final int[][] firstInputs;
    /** Each input, or none for those of an empty slot. */
    private final int[] inputs;

    private final short[][] sums;
    private final int[] applied;
    private final int[] changed;
    private final int[] off;
    private final int[] on;

    /** A side, 0 or 1, sees a slot's feature as that many inputs past the first that the function gives for the two. */
    public Accumulators(Network network, int slots, IntBinaryOperator firstInput) {
        this.network = network;
        firstInputs = new int[2][slots];
        inputs = IntStream.range(0, network.inputs()).toArray();
        for (int side = 0; side < 2; side++) {
            for (int slot = 0; slot < slots; slot++) {
                firstInputs[side][slot] = firstInput.applyAsInt(side, slot);
                inputs[firstInputs[side][slot] + NONE] = network.noInput();
            }
        }
        sums = new short[][] {network.newAccumulator(), network.newAccumulator()};
        applied = new int[slots];
        changed = new int[slots + 1];
        off = new int[slots];
        on = new int[slots];
    }

    /** Centipoints for the side to act. */
    public int evaluate(int[] features, int mover) {
        // Listing the changes first keeps an unpredictable branch out of the loop over all slots.
        int changes = 0;
        for (int slot = 0; slot < applied.length; slot++) {
            changed[changes] = slot;
            changes += -(features[slot] ^ applied[slot]) >>> (Integer.SIZE - 1);
        }
        update(0, features, changes);
        update(1, features, changes);
        System.arraycopy(features, 0, applied, 0, applied.length);
        return network.evaluate(sums[mover], sums[mover ^ 1]);
    }

    private void update(int side, int[] features, int changes) {
        int[] first = firstInputs[side];
        for (int i = 0; i < changes; i++) {
            int slot = changed[i];
            off[i] = inputs[first[slot] + applied[slot]];
            on[i] = inputs[first[slot] + features[slot]];
        }
        network.update(sums[side], off, on, changes);
    }
}
