package org.igroteka.search.network;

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
    public void gather(float[] sum, float[] table, char[] rows) {
        for (char row : rows) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] += table[row * sum.length + i];
            }
        }
    }

    @Override
    public void scatter(float[] addend, float[] table, char[] rows) {
        for (char row : rows) {
            for (int i = 0; i < addend.length; i++) {
                table[row * addend.length + i] += addend[i];
            }
        }
    }
}
