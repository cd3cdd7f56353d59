package org.igroteka.server.accounts;

import org.igroteka.server.base.HttpError;

/** The reasons to refuse a request about an account. */
public enum AccountError implements HttpError {
    WRONG_PASSWORD(401),
    WRONG_RECOVERY_CODE(401),
    BANNED(403),
    REGISTRATION_CLOSED(403),
    NAME_TAKEN(409),
    BAD_ACCOUNT_NAME(422),
    BAD_PASSWORD(422),
    TOO_MANY_GUESSES(429);

    private final int status;

    AccountError(int status) {
        this.status = status;
    }

    @Override
    public int status() {
        return status;
    }
}
