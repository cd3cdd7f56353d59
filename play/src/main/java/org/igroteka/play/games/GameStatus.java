package org.igroteka.play.games;

/** Where a game is in its life. */
public enum GameStatus {
    WAITING,
    PLAYING,
    OVER
}
