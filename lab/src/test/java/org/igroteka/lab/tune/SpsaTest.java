package org.igroteka.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.igroteka.search.model.Margin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpsaTest {
    private record Knob(String name, int value, int step, int ordinal) implements Margin {}

    private static final List<Knob> KNOBS =
            List.of(new Knob("TOO_LOW", 100, 20, 0), new Knob("TOO_HIGH", 100, 20, 1), new Knob("RIGHT", 100, 20, 2));
    private static final int[] BEST = {150, 60, 100};

    @TempDir
    Path folder;

    /** The values nearer to the best win more often, but luck decides most games. */
    private static int lead(int[] one, int[] other, int pair) {
        double advantage = 0;
        for (int i = 0; i < BEST.length; i++) {
            advantage += Math.pow(other[i] - BEST[i], 2) - Math.pow(one[i] - BEST[i], 2);
        }
        return new SplittableRandom(~pair).nextDouble() < 0.5 + advantage / 20_000 ? 1 : -1;
    }

    private Spsa spsa(List<Knob> knobs, String file) {
        return new Spsa(knobs, 1_500, folder.resolve(file), line -> {});
    }

    @Test
    void eachMarginFindsItsBestValueThroughTheNoise() throws IOException {
        int[] tuned = spsa(KNOBS, "state").run(SpsaTest::lead, 1);
        for (int i = 0; i < BEST.length; i++) {
            assertThat(tuned[i]).as(KNOBS.get(i).name()).isCloseTo(BEST[i], within(10));
        }
    }

    @Test
    void aKilledRunResumesToTheSameValuesAndOnlyWithTheSameMargins() throws IOException {
        Spsa.Contest killed = (one, other, pair) -> {
            if (pair == 400) {
                throw new IllegalStateException("killed");
            }
            return lead(one, other, pair);
        };
        assertThatThrownBy(() -> spsa(KNOBS, "state").run(killed, 1)).hasMessage("killed");
        assertThatThrownBy(() -> spsa(KNOBS.subList(0, 2), "state").run(SpsaTest::lead, 1))
                .hasMessageContaining("not from a run on these margins");
        assertThat(spsa(KNOBS, "state").run(SpsaTest::lead, 1))
                .isEqualTo(spsa(KNOBS, "other").run(SpsaTest::lead, 1));
    }
}
