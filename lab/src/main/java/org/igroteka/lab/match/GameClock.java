package org.igroteka.lab.match;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Limits;
import org.igroteka.protocols.client.EngineFault;
import org.igroteka.protocols.client.MoveRequest;

/** Both sides' time in one game. A clock may run below zero by the margin, but only once: the debt is kept. */
final class GameClock {
    private final Pace pace;
    private final Duration increment;
    private final Duration initial;
    private final Map<Side, Duration> clocks = new EnumMap<>(Side.class);

    GameClock(Pace pace) {
        this.pace = pace;
        this.initial = pace.limits().clock().map(Limits.Clock::remaining).orElse(Duration.ZERO);
        this.increment = pace.limits().clock().map(Limits.Clock::increment).orElse(Duration.ZERO);
    }

    MoveRequest request(Side side) {
        if (pace.limits().clock().isEmpty()) {
            return new MoveRequest(pace.limits(), Optional.empty(), allowance(side));
        }
        Limits limits = pace.limits().withClock(new Limits.Clock(shown(side), increment, 0));
        return new MoveRequest(limits, Optional.of(shown(side.opponent())), allowance(side));
    }

    void charge(Side side, Duration spent) throws EngineFault {
        Duration allowed = allowance(side);
        if (spent.compareTo(allowed) > 0) {
            throw new EngineFault(
                    EngineFault.Kind.TIME,
                    "took " + spent.toMillis() + " ms over a move, and had " + allowed.toMillis() + " ms");
        }
        clocks.put(side, left(side).minus(spent).plus(increment));
    }

    private Duration left(Side side) {
        return clocks.getOrDefault(side, initial);
    }

    private Duration shown(Side side) {
        return left(side).isNegative() ? Duration.ZERO : left(side);
    }

    private Duration allowance(Side side) {
        return pace.isTimed() ? pace.limits().moveTime().orElse(left(side)).plus(pace.margin()) : pace.untimedTimeout();
    }
}
