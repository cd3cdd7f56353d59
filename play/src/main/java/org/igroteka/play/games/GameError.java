package org.igroteka.play.games;

import org.igroteka.core.ErrorCode;

/** The reasons to refuse a player's request, other than the rules of the game. Clients translate their codes. */
public enum GameError implements ErrorCode {
    NOT_YOUR_TURN,
    GAME_OVER,
    AWAITING_PLAYER,
    STALE,
    SEAT_TAKEN,
    TOO_LATE_TO_ABORT,
    NOTHING_TO_TAKE_BACK,
    NO_OFFER,
    OFFER_PENDING,
    TOO_MANY_OFFERS,
    COMPUTER_PLAYS_ON,
    GAME_LIVE,
    NO_TAKE_BACKS,
    TOURNAMENT_GAME,
    NOT_CHALLENGED,
    BAD_CHALLENGE,
    CANNOT_BE_RATED,
    BAD_NAME;

    public GameException because(String detail) {
        return new GameException(this, detail);
    }
}
