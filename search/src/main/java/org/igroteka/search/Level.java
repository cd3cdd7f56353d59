package org.igroteka.search;

/**
 * How one level plays. It is set by nodes, so a busy machine does not change it.
 *
 * @param depth the furthest that it looks, in plies; at least 2, so that it stops a loss in one
 * @param misjudgement the standard deviation, in centipoints, of the error with which it values each of its choices
 */
public record Level(long nodes, int depth, int misjudgement) {
    static final int SAFE_DEPTH = 2;

    public Level {
        if (depth < SAFE_DEPTH) {
            throw new IllegalArgumentException("a level looks at least two plies ahead");
        }
    }
}
