package org.igroteka.search.network;

import java.util.Arrays;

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
        repack(0, weights.length);
    }

    /** Follows a change of this many weights, in whole rows. */
    void repack(int start, int count) {
        short[] lanes = weights;
        for (int i = start; i < start + count; i += LANES) {
            words[i / LANES] =
                    lanes[i] + ((long) lanes[i + 1] << 16) + ((long) lanes[i + 2] << 32) + ((long) lanes[i + 3] << 48);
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
            add(accumulator, word * LANES, first, second, third, fourth);
        }
    }

    /** See {@link Kernels#sumPairs}. */
    void sumPairs(short[] both, int[] rows, int from, int to, int viewer) {
        long[] packed = words;
        int rowWords = both.length / (2 * LANES);
        Arrays.fill(both, (short) 0);
        for (int word = 0; word < 2 * rowWords; word += 2 * BLOCK) {
            int view = word / rowWords;
            int start = word - view * rowWords;
            int flip = view ^ viewer;
            long first = 0;
            long second = 0;
            long third = 0;
            long fourth = 0;
            long fifth = 0;
            long sixth = 0;
            long seventh = 0;
            long eighth = 0;
            for (int next = from; next < to; next++) {
                int at = (rows[next] ^ flip) * rowWords + start;
                first += packed[at];
                second += packed[at + 1];
                third += packed[at + 2];
                fourth += packed[at + 3];
                fifth += packed[at + 4];
                sixth += packed[at + 5];
                seventh += packed[at + 6];
                eighth += packed[at + 7];
            }
            add(both, word * LANES, first, second, third, fourth);
            add(both, (word + BLOCK) * LANES, fifth, sixth, seventh, eighth);
        }
    }

    private static void add(short[] accumulator, int lane, long first, long second, long third, long fourth) {
        add(accumulator, lane, first);
        add(accumulator, lane + LANES, second);
        add(accumulator, lane + 2 * LANES, third);
        add(accumulator, lane + 3 * LANES, fourth);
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
