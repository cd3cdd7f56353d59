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
    /** At most half the narrowest accumulator, since the loops take two vectors at a time. */
    private static final VectorSpecies<Short> SHORTS =
            ShortVector.SPECIES_PREFERRED.length() > ShortVector.SPECIES_256.length()
                    ? ShortVector.SPECIES_256
                    : ShortVector.SPECIES_PREFERRED;

    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final VectorSpecies<Float> FLOATS = SHORTS.withLanes(float.class);
    private static final int NARROWEST_USEFUL = 8;

    static Kernels ifUseful() {
        return SHORTS.length() >= NARROWEST_USEFUL ? new VectorKernels() : new ScalarKernels();
    }

    @Override
    public void update(short[] accumulator, short[] weights, int[] off, int[] on, int count) {
        int width = accumulator.length;
        int step = SHORTS.length();
        for (int i = 0; i < width; i += 2 * step) {
            ShortVector low = ShortVector.fromArray(SHORTS, accumulator, i);
            ShortVector high = ShortVector.fromArray(SHORTS, accumulator, i + step);
            for (int change = 0; change < count; change++) {
                int onAt = on[change] * width + i;
                int offAt = off[change] * width + i;
                low = low.add(ShortVector.fromArray(SHORTS, weights, onAt))
                        .sub(ShortVector.fromArray(SHORTS, weights, offAt));
                high = high.add(ShortVector.fromArray(SHORTS, weights, onAt + step))
                        .sub(ShortVector.fromArray(SHORTS, weights, offAt + step));
            }
            low.intoArray(accumulator, i);
            high.intoArray(accumulator, i + step);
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
    public void sumPairs(short[] both, short[] weights, int[] rows, int from, int to, int viewer) {
        int width = both.length / 2;
        int step = SHORTS.length();
        for (int i = 0; i < width; i += 2 * step) {
            ShortVector firstLow = ShortVector.zero(SHORTS);
            ShortVector firstHigh = firstLow;
            ShortVector secondLow = firstLow;
            ShortVector secondHigh = firstLow;
            for (int next = from; next < to; next++) {
                int first = (rows[next] ^ viewer) * width + i;
                int second = (rows[next] ^ viewer ^ 1) * width + i;
                firstLow = firstLow.add(ShortVector.fromArray(SHORTS, weights, first));
                firstHigh = firstHigh.add(ShortVector.fromArray(SHORTS, weights, first + step));
                secondLow = secondLow.add(ShortVector.fromArray(SHORTS, weights, second));
                secondHigh = secondHigh.add(ShortVector.fromArray(SHORTS, weights, second + step));
            }
            firstLow.intoArray(both, i);
            firstHigh.intoArray(both, i + step);
            secondLow.intoArray(both, width + i);
            secondHigh.intoArray(both, width + i + step);
        }
    }

    @Override
    public void add(float[] source, int from, float[] target, int to, int length) {
        for (int i = 0; i < length; i += FLOATS.length()) {
            FloatVector.fromArray(FLOATS, target, to + i)
                    .add(FloatVector.fromArray(FLOATS, source, from + i))
                    .intoArray(target, to + i);
        }
    }

    @Override
    public void gather(float[] both, float[] table, char[] rows) {
        int width = both.length / 2;
        int step = FLOATS.length();
        for (int i = 0; i < both.length; i += 4 * step) {
            int view = i / width;
            FloatVector first = FloatVector.fromArray(FLOATS, both, i);
            FloatVector second = FloatVector.fromArray(FLOATS, both, i + step);
            FloatVector third = FloatVector.fromArray(FLOATS, both, i + 2 * step);
            FloatVector fourth = FloatVector.fromArray(FLOATS, both, i + 3 * step);
            for (char row : rows) {
                int at = ((row ^ view) - view) * width + i;
                first = first.add(FloatVector.fromArray(FLOATS, table, at));
                second = second.add(FloatVector.fromArray(FLOATS, table, at + step));
                third = third.add(FloatVector.fromArray(FLOATS, table, at + 2 * step));
                fourth = fourth.add(FloatVector.fromArray(FLOATS, table, at + 3 * step));
            }
            first.intoArray(both, i);
            second.intoArray(both, i + step);
            third.intoArray(both, i + 2 * step);
            fourth.intoArray(both, i + 3 * step);
        }
    }

    @Override
    public void scatter(float[] both, float[] table, char[] rows) {
        int width = both.length / 2;
        int step = FLOATS.length();
        for (int i = 0; i < both.length; i += 4 * step) {
            int view = i / width;
            FloatVector first = FloatVector.fromArray(FLOATS, both, i);
            FloatVector second = FloatVector.fromArray(FLOATS, both, i + step);
            FloatVector third = FloatVector.fromArray(FLOATS, both, i + 2 * step);
            FloatVector fourth = FloatVector.fromArray(FLOATS, both, i + 3 * step);
            for (char row : rows) {
                int at = ((row ^ view) - view) * width + i;
                FloatVector.fromArray(FLOATS, table, at).add(first).intoArray(table, at);
                FloatVector.fromArray(FLOATS, table, at + step).add(second).intoArray(table, at + step);
                FloatVector.fromArray(FLOATS, table, at + 2 * step).add(third).intoArray(table, at + 2 * step);
                FloatVector.fromArray(FLOATS, table, at + 3 * step).add(fourth).intoArray(table, at + 3 * step);
            }
        }
    }
}
