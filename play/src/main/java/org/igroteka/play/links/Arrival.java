package org.igroteka.play.links;

/** What a link that was not refused meant to the device that opened it. */
public enum Arrival {
    /** The device had not seen the game, so there were no earlier moves to compare. */
    FIRST,
    /** It brought the opponent's turn, offer or ending. */
    REPLY,
    /** It brought nothing new. */
    OLD,
    /** The player who opened it had sent it. */
    OWN
}
