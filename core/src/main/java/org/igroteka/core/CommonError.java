package org.igroteka.core;

/** The causes of refusal that all games share. Each game declares those of its own rules. */
public enum CommonError implements ErrorCode {
    UNKNOWN_RULESET,
    OUT_OF_RANGE,

    // Playing.
    BAD_NOTATION,
    GAME_OVER,
    /** More actions are given than the turn has room for. */
    TURN_OVER,
    TURN_UNFINISHED,

    // Records.
    NO_RECORD,
    UNKNOWN_GAME,
    BAD_ENCODING,
    BAD_RECORD,
    BAD_TAG,
    CONFLICTING_RESULT,
    RECORD_TOO_LARGE,
    TOO_MANY_TURNS,
    VARIATIONS_TOO_DEEP
}
