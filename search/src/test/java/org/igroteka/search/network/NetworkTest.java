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

            short[] pairs = randomShorts(4 * width, 600);
            short[] expectedSums = randomShorts(2 * width, 9);
            short[] actualSums = randomShorts(2 * width, 9);
            scalar.sumPairs(expectedSums, pairs, on, 1, 1 + round % 7, round % 2);
            vector.sumPairs(actualSums, pairs, on, 1, 1 + round % 7, round % 2);
            assertThat(actualSums).isEqualTo(expectedSums);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 64, 96, 128})
    void theTrainersKernelsAgreeToo(int width) {
        float[] table = new float[6 * width];
        for (int i = 0; i < table.length; i++) {
            table[i] = random.nextFloat();
        }
        assertThat(gatheredThenScattered(new VectorKernels(), table, width))
                .isNotEqualTo(table)
                .isEqualTo(gatheredThenScattered(new ScalarKernels(), table, width));
    }

    private static float[] gatheredThenScattered(Kernels kernels, float[] table, int width) {
        float[] sum = new float[2 * width];
        float[] result = table.clone();
        kernels.gather(sum, table, new char[] {4, 0, 2, 2});
        kernels.scatter(sum, result, new char[] {1, 4, 1});
        kernels.add(sum, width, result, 2 * width, width);
        return result;
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 64, 96, 128})
    void summingAfreshOrFromKeptSumsGivesWhatUpdatingDoes(int width) {
        int inputs = 40;
        Network network = new Network(inputs, width, 11, randomShorts(Network.size(inputs, width), 60));
        int[] seenByFirst = random.ints(9, 0, inputs).toArray();
        int[] seenBySecond = Arrays.stream(seenByFirst)
                .map(input -> (input + inputs / 2) % inputs)
                .toArray();
        short[][] accumulators = {accumulator(network, seenByFirst), accumulator(network, seenBySecond)};
        int[] paired = Arrays.stream(seenByFirst)
                .map(input -> Network.paired(input, inputs))
                .toArray();

        Sums sums = new Sums(network, 2);
        sums.keep(sums.kept(1), paired, 2, paired.length);
        for (int mover = 0; mover < 2; mover++) {
            int expected = network.evaluate(accumulators[mover], accumulators[mover ^ 1]);
            assertThat(sums.evaluate(Arrays.copyOf(paired, 10), paired.length, mover))
                    .isEqualTo(expected);
            assertThat(sums.evaluate(new int[] {paired[0], sums.kept(1), paired[1], 0}, 3, mover))
                    .isEqualTo(expected);
        }
    }

    private static short[] accumulator(Network network, int[] inputs) {
        short[] accumulator = network.newAccumulator();
        int[] none = new int[inputs.length];
        Arrays.fill(none, network.noInput());
        network.update(accumulator, none, inputs, inputs.length);
        return accumulator;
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
