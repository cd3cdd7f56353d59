package org.igroteka.search.network;

import java.util.Arrays;

final class ScalarKernels implements Kernels {
    @Override
    public void update(short[] accumulator, short[] weights, int[] off, int[] on, int count) {
        int width = accumulator.length;
        for (int change = 0; change < count; change++) {
            int offRow = off[change] * width;
            int onRow = on[change] * width;
            for (int i = 0; i < width; i++) {
                accumulator[i] += (short) (weights[onRow + i] - weights[offRow + i]);
            }
        }
    }

    @Override
    public int activateAndSum(short[] accumulator, short[] weights, int row) {
        int sum = 0;
        for (int i = 0; i < accumulator.length; i++) {
            int clamped = Math.max(0, Math.min(Network.ONE, accumulator[i]));
            sum += clamped * clamped * weights[row + i];
        }
        return sum;
    }

    @Override
    public void sumPairs(short[] both, short[] weights, int[] rows, int from, int to, int viewer) {
        int width = both.length / 2;
        Arrays.fill(both, (short) 0);
        for (int next = from; next < to; next++) {
            int first = (rows[next] ^ viewer) * width;
            int second = (rows[next] ^ viewer ^ 1) * width;
            for (int i = 0; i < width; i++) {
                both[i] += weights[first + i];
                both[width + i] += weights[second + i];
            }
        }
    }

    @Override
    public void add(float[] source, int from, float[] target, int to, int length) {
        for (int i = 0; i < length; i++) {
            target[to + i] += source[from + i];
        }
    }

    @Override
    public void gather(float[] both, float[] table, char[] rows) {
        int width = both.length / 2;
        for (char row : rows) {
            for (int i = 0; i < width; i++) {
                both[i] += table[row * width + i];
                both[width + i] += table[(row ^ 1) * width + i];
            }
        }
    }

    @Override
    public void scatter(float[] both, float[] table, char[] rows) {
        int width = both.length / 2;
        for (char row : rows) {
            for (int i = 0; i < width; i++) {
                table[row * width + i] += both[i];
                table[(row ^ 1) * width + i] += both[width + i];
            }
        }
    }
}
