package org.igroteka.server.ratings;

import org.igroteka.server.base.HttpError;
import org.igroteka.server.base.Problem;

/** The reasons to refuse a request that names a player. */
public enum RatingError implements HttpError {
    UNKNOWN_PLAYER(404);

    private final int status;

    RatingError(int status) {
        this.status = status;
    }

    public static Problem unknownPlayer() {
        return UNKNOWN_PLAYER.because("no account has that name");
    }

    @Override
    public int status() {
        return status;
    }
}
