package org.igroteka.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.igroteka.core.InputException;
import org.junit.jupiter.api.Test;

class LimitsTest {
    @Test
    void aLimitOutsideItsRangeIsRefusedByName() {
        assertThatThrownBy(() -> Limits.none().withNodes(0)).hasMessage("nodes must be at least 1, not 0");
        assertThatThrownBy(() -> Limits.none().withMoveTime(Duration.ofMillis(-1)))
                .isInstanceOf(InputException.class);
        assertThatThrownBy(() -> EngineOptions.defaults().withThreads(257)).hasMessageStartingWith("threads must be");
    }

    @Test
    void settingOneLimitLeavesTheOriginalAndTheOthersAlone() {
        Limits depth = Limits.none().withDepth(4);
        Limits both = depth.withNodes(9);
        assertThat(both.depth()).isEqualTo(depth.depth());
        assertThat(both.nodes()).isNotEqualTo(depth.nodes());
    }
}
