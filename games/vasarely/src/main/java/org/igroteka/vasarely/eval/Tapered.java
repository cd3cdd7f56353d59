package org.igroteka.vasarely.eval;

/** A middle-game and an endgame value in one int, so that one addition or multiplication serves both. */
final class Tapered {
    private Tapered() {}

    static int of(int middlegame, int endgame) {
        return (endgame << Short.SIZE) + middlegame;
    }

    static int middlegame(int pair) {
        return (short) pair;
    }

    static int endgame(int pair) {
        return (pair - middlegame(pair)) >> Short.SIZE;
    }
}
