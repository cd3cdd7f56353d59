package org.igroteka.play.explorer;

import org.igroteka.core.Side;
import org.jspecify.annotations.Nullable;

/** A number of games, by their {@linkplain GameResult results}. */
public record Tally(int first, int second, int draw, int unknown) {
    public static final Tally NONE = new Tally(0, 0, 0, 0);

    public static Tally of(GameResult result, int games) {
        return switch (result) {
            case FIRST -> new Tally(games, 0, 0, 0);
            case SECOND -> new Tally(0, games, 0, 0);
            case DRAW -> new Tally(0, 0, games, 0);
            case UNKNOWN -> new Tally(0, 0, 0, games);
        };
    }

    public Tally plus(Tally other) {
        return new Tally(first + other.first, second + other.second, draw + other.draw, unknown + other.unknown);
    }

    public int total() {
        return first + second + draw + unknown;
    }

    /** The share of the points that a side took, or null if no result is known. */
    public @Nullable Double scoreOf(Side side) {
        int decided = first + second + draw;
        return decided == 0 ? null : ((side == Side.FIRST ? first : second) + draw / 2.0) / decided;
    }
}
