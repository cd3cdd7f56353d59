package org.igroteka.play.links;

import org.igroteka.core.ErrorCode;
import org.igroteka.core.InputException;

/** The reasons to refuse a link that arrived whole. */
public enum LinkError implements ErrorCode {
    LINK_NOT_A_GAME,
    LINK_REWRITES_MOVES,
    LINK_PLAYS_YOUR_TURN,
    LINK_ILLEGAL_MOVE;

    InputException because(String detail) {
        return new InputException(this, detail);
    }
}
