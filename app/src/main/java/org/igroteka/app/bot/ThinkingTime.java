package org.igroteka.app.bot;

import java.time.Duration;
import java.util.Optional;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Limits;
import org.igroteka.protocols.client.MoveRequest;
import org.jspecify.annotations.Nullable;

/** Turns a game's clock into what the engine is told. */
final class ThinkingTime {
    /** Kept back for the way to the server and back. */
    private static final long LAG_MILLIS = 500;

    private static final Duration GRACE = Duration.ofSeconds(1);

    private ThinkingTime() {}

    /** The request for one turn, of which {@code spent} has gone since the clock was read. */
    static MoveRequest request(RemoteGame.@Nullable Clock clock, Side side, Duration spent, BotSettings settings) {
        if (clock == null || clock.daysPerTurn() != null) {
            Duration time = settings.moveTime();
            return new MoveRequest(
                    Limits.none().withMoveTime(time),
                    Optional.empty(),
                    time.plus(settings.engine().timeout()));
        }
        long left = Math.max(2, clock.millis().get(side) - spent.toMillis());
        Duration told = Duration.ofMillis(left - Math.min(LAG_MILLIS, left / 2));
        Limits.Clock own = new Limits.Clock(told, Duration.ofSeconds(clock.incrementSeconds()), 0);
        // An engine that has hung is given up while there is still time for a new one to move.
        Duration hung = told.multipliedBy(3).dividedBy(4).plus(GRACE);
        return new MoveRequest(
                Limits.none().withClock(own),
                Optional.of(Duration.ofMillis(clock.millis().get(side.opponent()))),
                hung);
    }
}
