package org.igroteka.search.network;

final class ScalarKernels implements Kernels {
    @Override
    public void add(short[] from, short[] to, short[] weights, int row) {
        for (int i = 0; i < to.length; i++) {
            to[i] = (short) (from[i] + weights[row + i]);
        }
    }

    @Override
    public void subtract(short[] from, short[] to, short[] weights, int row) {
        for (int i = 0; i < to.length; i++) {
            to[i] = (short) (from[i] - weights[row + i]);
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
}
