package org.igroteka.server.game;

import java.util.concurrent.TimeUnit;
import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/**
 * Both clocks as they stood at one uptime.
 *
 * @param running the side whose time has been going down since then
 */
public record Clocks(
        TimeControl control, BySide<Long> millis, @Nullable Side running, long since) {
    static Clocks start(TimeControl control) {
        return new Clocks(control, BySide.of(side -> TimeUnit.SECONDS.toMillis(control.initialSeconds())), null, 0);
    }

    public long remaining(Side side, long uptime) {
        // A crash loses the uptime since the last beat, so it may be a little behind an event.
        long used = side == running ? Math.max(0, uptime - since) : 0;
        return Math.max(0, millis.get(side) - used);
    }

    /** The uptime at which a flag falls, if a clock is running. */
    @Nullable
    Long deadline() {
        return running == null ? null : since + millis.get(running);
    }

    /** The clocks after an event, which earns the running side its increment if it completes a turn. */
    Clocks after(long uptime, boolean completesTurn, @Nullable Side next) {
        long increment = completesTurn ? TimeUnit.SECONDS.toMillis(control.incrementSeconds()) : 0;
        BySide<Long> left = BySide.of(side -> remaining(side, uptime) + (side == running ? increment : 0));
        return new Clocks(control, left, next, uptime);
    }
}
