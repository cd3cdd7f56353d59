package org.igroteka.server.bots;

import org.igroteka.server.base.HttpError;

/** The reasons to refuse a bot. */
public enum BotError implements HttpError {
    PLAYED_AS_PERSON(409);

    private final int status;

    BotError(int status) {
        this.status = status;
    }

    @Override
    public int status() {
        return status;
    }
}
