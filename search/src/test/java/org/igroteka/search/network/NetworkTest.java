package org.igroteka.search.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    private final Random random = new Random(1);

    private short[] randomShorts(int length, int bound) {
        short[] values = new short[length];
        for (int i = 0; i < length; i++) {
            values[i] = (short) random.nextInt(-bound, bound + 1);
        }
        return values;
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 64, 96, 128})
    void theVectorAndScalarKernelsAgree(int width) {
        Kernels vector = new VectorKernels();
        Kernels scalar = new ScalarKernels();
        for (int round = 0; round < 200; round++) {
            short[] from = randomShorts(width, 600);
            short[] weights = randomShorts(3 * width, Network.MAX_OUTPUT_WEIGHT);
            short[] expected = from.clone();
            short[] actual = from.clone();
            int[] off = random.ints(8, 0, 3).toArray();
            int[] on = random.ints(8, 0, 3).toArray();
            scalar.update(expected, weights, off, on, round % 9);
            vector.update(actual, weights, off, on, round % 9);
            assertThat(actual).isEqualTo(expected);
            assertThat(vector.activateAndSum(from, weights, width))
                    .isEqualTo(scalar.activateAndSum(from, weights, width));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 64, 96, 128})
    void theTrainersKernelsAgreeToo(int width) {
        float[] table = new float[5 * width];
        for (int i = 0; i < table.length; i++) {
            table[i] = random.nextFloat();
        }
        assertThat(gatheredThenScattered(new VectorKernels(), table, width))
                .isNotEqualTo(table)
                .isEqualTo(gatheredThenScattered(new ScalarKernels(), table, width));
    }

    private static float[] gatheredThenScattered(Kernels kernels, float[] table, int width) {
        float[] sum = new float[width];
        float[] result = table.clone();
        kernels.gather(sum, table, new char[] {4, 0, 2, 2});
        kernels.scatter(sum, result, new char[] {1, 4, 1});
        return result;
    }

    @Test
    void theLargestOutputDoesNotOverflow() {
        short[] rows = new short[Network.size(0, 128)];
        Arrays.fill(rows, (short) Network.MAX_OUTPUT_WEIGHT);
        short[] saturated = new short[128];
        Arrays.fill(saturated, Short.MAX_VALUE);
        assertThat(new Network(0, 128, 5, rows).evaluate(saturated, saturated))
                .isEqualTo(256 * Network.MAX_OUTPUT_WEIGHT * Network.OUTPUT_STEP + 5);
    }

    @Test
    void aFileReadsBack() {
        byte[] file = new Network(10, 32, -7, randomShorts(Network.size(10, 32), 100)).toBytes();
        assertThat(Network.fromBytes(file).toBytes()).isEqualTo(file);
    }
}
