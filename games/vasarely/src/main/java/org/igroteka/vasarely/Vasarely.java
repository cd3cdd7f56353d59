package org.igroteka.vasarely;

import org.igroteka.core.Game;

/** Vasarely Chess: chess on ten files and ten ranks, with two Hexagons a side and no castling. */
public final class Vasarely {
    private static final Game GAME = new VasarelyGame();

    private Vasarely() {}

    /** The game. Its ruleset is {@code vasarely}, with the options {@code no-en-passant} and {@code rotated}. */
    public static Game game() {
        return GAME;
    }
}
