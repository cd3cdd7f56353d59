package org.igroteka.server.game;

/** Whom a game's creator plays. */
public enum Opponent {
    COMPUTER,
    FRIEND,
    SELF
}
