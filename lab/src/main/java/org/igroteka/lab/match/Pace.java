package org.igroteka.lab.match;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.engine.Limits;

/**
 * How long both engines may think.
 *
 * @param limits what each is told at its first turn
 * @param margin how far one may overrun its time before it loses
 * @param untimedTimeout how long a search with no time limit may take before it counts as hung
 */
public record Pace(Limits limits, Duration margin, Duration untimedTimeout) {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    /** For our own engines, which should not lose a game because the machine was busy. */
    public static Pace patient(Limits limits) {
        return new Pace(limits, PATIENCE, PATIENCE);
    }

    boolean isTimed() {
        return limits.moveTime().isPresent() || limits.clock().isPresent();
    }

    boolean isUnlimited() {
        return !isTimed() && limits.depth().isEmpty() && limits.nodes().isEmpty();
    }

    Pace withMoveTime(Duration time) {
        return new Pace(limits.withMoveTime(time), margin, untimedTimeout);
    }

    /** The value of PGN's {@code TimeControl} tag, which has no form for a time per move. */
    Optional<String> timeControl() {
        return limits.clock().map(clock -> seconds(clock.remaining()) + "+" + seconds(clock.increment()));
    }

    String describe() {
        List<String> parts = new ArrayList<>();
        timeControl().ifPresent(clock -> parts.add("clock " + clock));
        limits.moveTime().ifPresent(time -> parts.add(seconds(time) + " s a move"));
        limits.nodes().ifPresent(nodes -> parts.add(nodes + " nodes a move"));
        limits.depth().ifPresent(depth -> parts.add("depth " + depth));
        return parts.isEmpty() ? "the levels' own budgets" : String.join(", ", parts);
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }
}
