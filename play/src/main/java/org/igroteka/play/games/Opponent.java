package org.igroteka.play.games;

/** Whom a game's creator plays. */
public enum Opponent {
    COMPUTER,
    FRIEND,
    SELF
}
