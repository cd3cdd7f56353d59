package org.igroteka.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Collections;
import org.igroteka.core.engine.Limits;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static Budget of(Limits limits) {
        return new Budget(limits, Collections.nCopies(Limits.MAX_LEVEL, new Level(100, 5, 30)));
    }

    @Test
    void aLevelSpendsItsNodesOnlyOnceItHasSeenALossInOne() {
        Budget budget = of(Limits.none().withLevel(1));
        assertThat(budget.isSpent(1_000, 1)).isFalse();
        assertThat(budget.isSpent(99, 2)).isFalse();
        assertThat(budget.isSpent(100, 2)).isTrue();
    }

    @Test
    void theTopLevelYieldsToAnyOtherLimit() {
        assertThat(of(Limits.none().withLevel(8)).isSpent(100, 2)).isTrue();
        assertThat(of(Limits.none().withLevel(8).withDepth(20)).isSpent(100, 2)).isFalse();
        assertThat(of(Limits.none().withLevel(7).withDepth(20)).depth()).isEqualTo(5);
    }

    @Test
    void anEmptyClockStopsAtOnceAndAHugeOneDoesNotOverflow() {
        Limits.Clock overdrawn = new Limits.Clock(Duration.ofSeconds(-1), Duration.ofSeconds(5), 0);
        assertThat(of(Limits.none().withClock(overdrawn)).isSpent(0, 0)).isTrue();
        Duration huge = Duration.ofSeconds(Long.MAX_VALUE);
        assertThat(of(Limits.none().withClock(new Limits.Clock(huge, huge, 1))).isSpent(0, 0))
                .isFalse();
    }
}
