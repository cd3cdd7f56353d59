package org.igroteka.dao;

import org.igroteka.core.Game;

/** Dao Shi Xiang, in which four giants march on a capital and twenty-five riders try to hold them. */
public final class Dao {
    private static final Game GAME = new DaoGame();

    private Dao() {}

    /**
     * The game. The giants are the first side. Its ruleset is {@code dao}, with the options {@code balanced},
     * {@code held-throw}, {@code single-jump}, {@code country=c3-k11} and {@code capital=e5-i9}.
     */
    public static Game game() {
        return GAME;
    }
}
