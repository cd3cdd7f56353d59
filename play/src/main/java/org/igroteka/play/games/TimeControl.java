package org.igroteka.play.games;

import org.jspecify.annotations.Nullable;

/**
 * What each side starts with, and gains with each turn.
 *
 * @param daysPerTurn in a game by correspondence, where every turn starts with the whole of {@code initialSeconds}
 */
public record TimeControl(
        int initialSeconds, int incrementSeconds, @Nullable Integer daysPerTurn) {
    private static final int SECONDS_PER_DAY = 24 * 60 * 60;

    public static TimeControl live(int initialSeconds, int incrementSeconds) {
        return new TimeControl(initialSeconds, incrementSeconds, null);
    }

    public static TimeControl correspondence(int daysPerTurn) {
        return new TimeControl(daysPerTurn * SECONDS_PER_DAY, 0, daysPerTurn);
    }
}
