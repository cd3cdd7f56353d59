package org.igroteka.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitMixTest {
    @ParameterizedTest
    @ValueSource(longs = {0, 1, -1, 1_000_003, Long.MIN_VALUE})
    void givesTheNumbersOfSplittableRandom(long seed) {
        SplitMix ours = new SplitMix(seed);
        SplittableRandom theirs = new SplittableRandom(seed);
        for (int i = 0; i < 1_000; i++) {
            assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
            assertThat(ours.nextDouble()).isEqualTo(theirs.nextDouble());
            assertThat(ours.nextGaussian()).isEqualTo(theirs.nextGaussian());
        }
    }
}
