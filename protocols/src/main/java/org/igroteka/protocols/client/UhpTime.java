package org.igroteka.protocols.client;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.igroteka.core.engine.Limits;

/** The ways to give a UHP engine a time, in the order in which they are tried. Standard UHP has only the last. */
enum UhpTime {
    /** As nokamute takes it. */
    SECONDS,
    /** As Mzinga takes it. */
    TIME_WITH_FRACTION,
    WHOLE_SECONDS;

    /** UHP has no clock, so each turn is given this share of what is left, and most of the increment. */
    private static final int CLOCK_SHARE = 25;

    private static final Duration SECOND = Duration.ofSeconds(1);

    Optional<UhpTime> next() {
        return switch (this) {
            case SECONDS -> Optional.of(TIME_WITH_FRACTION);
            case TIME_WITH_FRACTION -> Optional.of(WHOLE_SECONDS);
            case WHOLE_SECONDS -> Optional.empty();
        };
    }

    /** Whether an engine that takes times in this way can have its fair share of these limits, at a game's start. */
    boolean canExpress(Limits limits) {
        return this != WHOLE_SECONDS
                || limits.moveTime()
                        .map(time -> time.toMillisPart() == 0)
                        .orElseGet(() -> affordsWholeSeconds(limits.clock().orElseThrow()));
    }

    private static boolean affordsWholeSeconds(Limits.Clock clock) {
        return !isShort(clock)
                && (share(clock).toSeconds() > 0 || clock.increment().toSeconds() > 0);
    }

    /** What follows {@code bestmove}. */
    String limit(Limits limits) {
        Duration time = limits.moveTime().orElseGet(() -> share(limits.clock().orElseThrow()));
        if (time.toMillisPart() == 0) {
            return wholeSeconds(time);
        }
        return switch (this) {
            case SECONDS -> "seconds " + BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
            case TIME_WITH_FRACTION -> String.format(Locale.ROOT, "%s.%03d", wholeSeconds(time), time.toMillisPart());
            // In time trouble an instant move is better than a second that the clock cannot pay for.
            case WHOLE_SECONDS ->
                limits.clock().filter(UhpTime::isShort).isPresent()
                        ? "depth 1"
                        : wholeSeconds(time.toSeconds() == 0 ? SECOND : time);
        };
    }

    private static boolean isShort(Limits.Clock clock) {
        return clock.remaining().toSeconds() < 2;
    }

    private static Duration share(Limits.Clock clock) {
        long left = clock.remaining().toMillis();
        long share = left / CLOCK_SHARE + clock.increment().toMillis() * 3 / 4;
        return Duration.ofMillis(Math.max(1, Math.min(share, left / 2)));
    }

    private static String wholeSeconds(Duration time) {
        return String.format(
                Locale.ROOT, "time %02d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }
}
