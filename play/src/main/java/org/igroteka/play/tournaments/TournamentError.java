package org.igroteka.play.tournaments;

import org.igroteka.core.ErrorCode;

/** The reasons to refuse a request about a tournament. Clients translate their codes. */
public enum TournamentError implements ErrorCode {
    NO_SUCH_TOURNAMENT,
    NO_SUCH_ENTRANT,
    NO_SUCH_BOARD,
    NOT_ORGANISER,
    BAD_TOURNAMENT_NAME,
    RATED_OVER_THE_BOARD,
    TOURNAMENT_FULL,
    TOURNAMENT_OVER,
    TOURNAMENT_BEGUN,
    ENTRIES_CLOSED,
    ENTERED_TWICE,
    REMOVED_BY_ORGANISER,
    TOO_FEW_PLAYERS,
    ROUND_UNFINISHED,
    WRONG_ROUND,
    NO_PAIRING_LEFT,
    RESULT_CHANGED;

    public TournamentException because(String detail) {
        return new TournamentException(this, detail);
    }
}
