package org.igroteka.search;

import org.igroteka.core.engine.Score;

/** The search's scale of values. A ply is one side's whole turn, counted from the root. */
public final class Scores {
    public static final int MAX_PLY = 128;
    public static final int DRAW = 0;
    /** An evaluation stays within this, which leaves room for a level's misjudgement below the decisive scores. */
    public static final int MAX_ESTIMATE = 20_000;

    public static final int INFINITE = 31_000;

    private static final int WIN = 30_000;
    private static final int DECISIVE = WIN - 1_000;

    private Scores() {}

    /** The game is won once this many plies have been played. */
    public static int winAt(int ply) {
        return WIN - ply;
    }

    /** The game is lost once this many plies have been played. */
    public static int lossAt(int ply) {
        return ply - WIN;
    }

    /** Brings an evaluation within {@link #MAX_ESTIMATE}. */
    public static int asEstimate(int evaluation) {
        return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, evaluation));
    }

    public static boolean isWin(int score) {
        return score > DECISIVE;
    }

    public static boolean isLoss(int score) {
        return score < -DECISIVE;
    }

    public static boolean isDecisive(int score) {
        return isWin(score) || isLoss(score);
    }

    static int pliesToEnd(int score) {
        return WIN - Math.abs(score);
    }

    static Score toPublic(int score) {
        if (isWin(score)) {
            return new Score.ForcedWin((pliesToEnd(score) + 1) / 2);
        }
        return isLoss(score) ? new Score.ForcedLoss(pliesToEnd(score) / 2) : new Score.Estimate(score);
    }
}
