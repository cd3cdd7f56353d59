package org.igroteka.server.chat;

import org.igroteka.server.base.HttpError;

/** The reasons why one player cannot reach, or block, another. */
public enum ContactError implements HttpError {
    BLOCKED(403),
    NO_CHAT(409),
    CANNOT_BLOCK(422);

    private final int status;

    ContactError(int status) {
        this.status = status;
    }

    @Override
    public int status() {
        return status;
    }
}
