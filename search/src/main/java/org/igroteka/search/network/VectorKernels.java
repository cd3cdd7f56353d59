package org.igroteka.search.network;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;

/** The only class that touches the incubator module, so that all else loads without it. */
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final VectorSpecies<Float> FLOATS = SHORTS.withLanes(float.class);
    private static final int NARROWEST_USEFUL = 8;

    static Kernels ifUseful() {
        boolean useful = SHORTS.length() >= NARROWEST_USEFUL && SHORTS.length() <= Network.WIDTH_STEP;
        return useful ? new VectorKernels() : new ScalarKernels();
    }

    @Override
    public void update(short[] accumulator, short[] weights, int[] off, int[] on, int count) {
        int width = accumulator.length;
        for (int i = 0; i < width; i += SHORTS.length()) {
            ShortVector sum = ShortVector.fromArray(SHORTS, accumulator, i);
            for (int change = 0; change < count; change++) {
                sum = sum.add(ShortVector.fromArray(SHORTS, weights, on[change] * width + i))
                        .sub(ShortVector.fromArray(SHORTS, weights, off[change] * width + i));
            }
            sum.intoArray(accumulator, i);
        }
    }

    @Override
    public int activateAndSum(short[] accumulator, short[] weights, int row) {
        IntVector sum = IntVector.zero(INTS);
        for (int i = 0; i < accumulator.length; i += SHORTS.length()) {
            ShortVector clamped =
                    ShortVector.fromArray(SHORTS, accumulator, i).max((short) 0).min((short) Network.ONE);
            // The product fits 16 bits. Widening each pair of lanes by shifts is much faster than convert().
            IntVector products =
                    clamped.mul(ShortVector.fromArray(SHORTS, weights, row + i)).reinterpretAsInts();
            IntVector lanes = clamped.reinterpretAsInts();
            sum = sum.add(products.lanewise(LSHL, Short.SIZE)
                            .lanewise(ASHR, Short.SIZE)
                            .mul(lanes.and(0xffff)))
                    .add(products.lanewise(ASHR, Short.SIZE).mul(lanes.lanewise(LSHR, Short.SIZE)));
        }
        return sum.reduceLanes(ADD);
    }

    @Override
    public void gather(float[] sum, float[] table, char[] rows) {
        int half = sum.length / 2;
        for (int i = 0; i < half; i += FLOATS.length()) {
            FloatVector low = FloatVector.fromArray(FLOATS, sum, i);
            FloatVector high = FloatVector.fromArray(FLOATS, sum, half + i);
            for (char row : rows) {
                low = low.add(FloatVector.fromArray(FLOATS, table, row * sum.length + i));
                high = high.add(FloatVector.fromArray(FLOATS, table, row * sum.length + half + i));
            }
            low.intoArray(sum, i);
            high.intoArray(sum, half + i);
        }
    }

    @Override
    public void scatter(float[] addend, float[] table, char[] rows) {
        for (char row : rows) {
            int start = row * addend.length;
            for (int i = 0; i < addend.length; i += FLOATS.length()) {
                FloatVector.fromArray(FLOATS, table, start + i)
                        .add(FloatVector.fromArray(FLOATS, addend, i))
                        .intoArray(table, start + i);
            }
        }
    }
}
