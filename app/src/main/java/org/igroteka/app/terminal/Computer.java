package org.igroteka.app.terminal;

import java.time.Duration;
import java.util.Optional;
import org.igroteka.core.engine.Limits;

/** The terminal's opponent: its level and its time. Its clock is only a budget, so it never loses on time. */
public final class Computer {
    private Limits limits;

    /** The limits hold a level, and a time for each turn or a clock. */
    public Computer(Limits limits) {
        this.limits = limits;
    }

    int level() {
        return limits.level().orElseThrow();
    }

    Limits limits() {
        return limits;
    }

    /** Charges a turn to the clock, if there is one, and gives what is left on it. */
    Optional<Duration> spend(Duration time) {
        limits.clock().ifPresent(clock -> {
            Duration left =
                    time.compareTo(clock.remaining()) < 0 ? clock.remaining().minus(time) : Duration.ZERO;
            limits = limits.withClock(new Limits.Clock(left.plus(clock.increment()), clock.increment(), 0));
        });
        return limits.clock().map(Limits.Clock::remaining);
    }
}
