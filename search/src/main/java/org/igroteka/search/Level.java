package org.igroteka.search;

/**
 * How one level plays. It is set by nodes, so a busy machine does not change it.
 *
 * @param depth the furthest that it looks, in plies; at least 2, so that it stops a loss in one
 * @param misjudgement the standard deviation, in centipoints, of the error with which it values each of its choices
 * @param lapses the share of turns on which that error is large enough to overlook a piece. Rare blunders are more like
 *     a person's play than a steady large error, and keep neighbouring levels closer.
 */
public record Level(long nodes, int depth, int misjudgement, double lapses) {
    static final int SAFE_DEPTH = 2;
    private static final int LAPSE_MISJUDGEMENT = 300;

    public Level {
        if (depth < SAFE_DEPTH) {
            throw new IllegalArgumentException("a level looks at least two plies ahead");
        }
    }

    /** A level without lapses. */
    public Level(long nodes, int depth, int misjudgement) {
        this(nodes, depth, misjudgement, 0);
    }

    /** The standard deviation of the error on one turn. */
    int drawMisjudgement(SplitMix random) {
        return lapses > 0 && random.nextDouble() < lapses ? LAPSE_MISJUDGEMENT : misjudgement;
    }
}
