package org.igroteka.app.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.igroteka.core.engine.Limits;
import org.junit.jupiter.api.Test;

class ComputerTest {
    @Test
    void itsClockLosesEachTurnAndGainsTheIncrementButNeverFallsBelowIt() {
        Limits.Clock clock = new Limits.Clock(Duration.ofSeconds(60), Duration.ofSeconds(2), 0);
        Computer computer = new Computer(Limits.none().withLevel(8).withClock(clock));
        assertThat(computer.spend(Duration.ofSeconds(5))).contains(Duration.ofSeconds(57));
        assertThat(computer.spend(Duration.ofSeconds(99))).contains(Duration.ofSeconds(2));
    }
}
