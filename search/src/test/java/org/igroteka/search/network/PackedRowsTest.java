package org.igroteka.search.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedRowsTest {
    private static final int ROWS = 50;

    @ParameterizedTest
    @ValueSource(ints = {32, 64, 96, 128})
    void agreesWithTheScalarKernels(int width) {
        Random random = new Random(width);
        short[] weights = new short[ROWS * width];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (short) random.nextInt(-127, 128);
        }
        PackedRows packed = new PackedRows(weights);
        Kernels scalar = new ScalarKernels();
        short[] actual = new short[width];
        short[] expected = new short[width];
        for (int count = 0; count < 100; count++) {
            int[] off = random.ints(count, 0, ROWS).toArray();
            int[] on = random.ints(count, 0, ROWS).toArray();
            packed.update(actual, off, on, count);
            scalar.update(expected, weights, off, on, count);
            assertThat(actual).isEqualTo(expected);
            assertThat(packed.activateAndSum(actual, width)).isEqualTo(scalar.activateAndSum(expected, weights, width));

            short[] actualSums = new short[2 * width];
            short[] expectedSums = new short[2 * width];
            packed.sumPairs(actualSums, on, count / 3, count, count % 2);
            scalar.sumPairs(expectedSums, weights, on, count / 3, count, count % 2);
            assertThat(actualSums).isEqualTo(expectedSums);
        }
    }
}
