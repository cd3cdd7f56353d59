package org.igroteka.play.games;

import org.igroteka.core.InputException;

/** A request that the game, as it stands, does not allow. */
public final class GameException extends InputException {
    private static final long serialVersionUID = 1L;

    private final GameError error;

    GameException(GameError error, String detail) {
        super(error, detail);
        this.error = error;
    }

    public GameError error() {
        return error;
    }
}
