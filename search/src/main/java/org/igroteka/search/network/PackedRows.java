package org.igroteka.search.network;

/**
 * A network's inner loops for WebAssembly GC, which has no vector instructions for arrays and checks every index. Four
 * weights share a word, so one addition serves four lanes. The results are those of the other kernels.
 */
final class PackedRows {
    private static final int LANES = Long.SIZE / Short.SIZE;
    /** The words that one pass over the changes keeps in registers. */
    private static final int BLOCK = 4;

    private final short[] weights;
    /** Each is the sum of its weights times their place values, so a negative lane borrows from the next. */
    private final long[] words;

    PackedRows(short[] weights) {
        this.weights = weights;
        words = new long[weights.length / LANES];
        for (int i = 0; i < weights.length; i++) {
            words[i / LANES] += (long) weights[i] << (i % LANES * Short.SIZE);
        }
    }

    /** Exact as long as no lane changes by more than 16 bits hold, which would overflow it anyway. */
    void update(short[] accumulator, int[] off, int[] on, int count) {
        long[] packed = words;
        int rowWords = accumulator.length / LANES;
        for (int word = 0; word < rowWords; word += BLOCK) {
            long first = 0;
            long second = 0;
            long third = 0;
            long fourth = 0;
            for (int change = 0; change < count; change++) {
                int offAt = off[change] * rowWords + word;
                int onAt = on[change] * rowWords + word;
                first += packed[onAt] - packed[offAt];
                second += packed[onAt + 1] - packed[offAt + 1];
                third += packed[onAt + 2] - packed[offAt + 2];
                fourth += packed[onAt + 3] - packed[offAt + 3];
            }
            add(accumulator, word * LANES, first);
            add(accumulator, (word + 1) * LANES, second);
            add(accumulator, (word + 2) * LANES, third);
            add(accumulator, (word + 3) * LANES, fourth);
        }
    }

    private static void add(short[] accumulator, int lane, long word) {
        // Half a lane's range repays its borrow, so that each lane can be read alone.
        long repaid = (word + 0x8000_8000_8000_8000L) ^ 0x8000_8000_8000_8000L;
        accumulator[lane] += (short) repaid;
        accumulator[lane + 1] += (short) (repaid >>> 16);
        accumulator[lane + 2] += (short) (repaid >>> 32);
        accumulator[lane + 3] += (short) (repaid >>> 48);
    }

    /** Clamps by masks, since a browser would compile comparisons to branches that cannot be predicted. */
    int activateAndSum(short[] accumulator, int row) {
        short[] outputs = weights;
        int sum = 0;
        for (int i = 0; i < accumulator.length; i++) {
            int lane = accumulator[i];
            int shortfall = (lane & ~(lane >> 31)) - Network.ONE;
            int clamped = Network.ONE + (shortfall & (shortfall >> 31));
            sum += clamped * clamped * outputs[row + i];
        }
        return sum;
    }
}
