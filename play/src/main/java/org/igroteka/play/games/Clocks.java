package org.igroteka.play.games;

import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/**
 * Both clocks as they stood at one uptime. Uptime is the host's count of milliseconds, which stands still while the
 * host is down.
 *
 * @param running the side whose time has been going down since then
 * @param turnStart the clocks when the present turn began, which is where a take-back finds its times
 */
public record Clocks(
        TimeControl control, BySide<Long> millis, @Nullable Side running, long since, Reading turnStart) {
    private static final long MILLIS_PER_SECOND = 1000;

    /** What both sides had left after {@code index} actions, and at the start of each turn before. */
    public record Reading(
            int index, BySide<Long> millis, @Nullable Reading earlier) {
        Reading at(int wanted) {
            Reading reading = this;
            while (reading.index > wanted && reading.earlier != null) {
                reading = reading.earlier;
            }
            return reading;
        }
    }

    static Clocks start(TimeControl control) {
        BySide<Long> full = BySide.of(side -> control.initialSeconds() * MILLIS_PER_SECOND);
        return new Clocks(control, full, null, 0, new Reading(0, full, null));
    }

    public long remaining(Side side, long uptime) {
        // A crash loses the uptime since the last beat, so it may be a little behind an event.
        long used = side == running ? Math.max(0, uptime - since) : 0;
        return Math.max(0, millis.get(side) - used);
    }

    /** The uptime at which a flag falls, if a clock is running. */
    public @Nullable Long deadline() {
        return running == null ? null : since + millis.get(running);
    }

    /** The same readings, with this side's clock running or neither. */
    Clocks run(@Nullable Side side) {
        return new Clocks(control, millis, side, since, turnStart);
    }

    /** Charges the running side for its time so far. */
    Clocks at(long uptime) {
        return new Clocks(control, BySide.of(side -> remaining(side, uptime)), running, uptime, turnStart);
    }

    /** Ends a turn after {@code index} actions, which earns the running side its increment or its days again. */
    Clocks endTurn(int index) {
        long increment = control.incrementSeconds() * MILLIS_PER_SECOND;
        BySide<Long> earned = running == null ? millis : millis.with(running, millis.get(running) + increment);
        BySide<Long> left =
                control.daysPerTurn() == null ? earned : start(control).millis();
        return new Clocks(control, left, running, since, new Reading(index, left, turnStart));
    }

    /** Goes back to the turn that began after {@code index} actions, and to the times that it began with. */
    Clocks takeBack(int index) {
        Reading then = turnStart.at(index);
        return new Clocks(control, then.millis(), running, since, then);
    }

    /** Goes back to that turn, and leaves the times as they are. */
    Clocks takeBackKeepingTimes(int index) {
        return new Clocks(
                control,
                millis,
                running,
                since,
                new Reading(index, millis, turnStart.at(index).earlier()));
    }
}
