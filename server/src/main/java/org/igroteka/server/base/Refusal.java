package org.igroteka.server.base;

/** The server's own reasons to refuse a request. Their codes are promised: clients translate them. */
public enum Refusal implements HttpError {
    BAD_REQUEST(400),
    NO_TOKEN(401),
    SESSION_ENDED(401),
    NO_ACCOUNT(403),
    WRONG_TOKEN(403),
    WRONG_INVITE(403),
    FOREIGN_HOST(403),
    FOREIGN_ORIGIN(403),
    NOT_LOCAL(403),
    NOT_FOUND(404),
    METHOD_NOT_ALLOWED(405),
    OWN_INVITE(409),
    ACCOUNT_KEY(409),
    STALE(409),
    TOO_LARGE(413),
    NOT_JSON(415),
    OUT_OF_RANGE(422),
    TOO_MANY_ANALYSES(422),
    RATE_LIMITED(429),
    TOO_MANY_SOCKETS(429),
    ENGINE_BUSY(429),
    INTERNAL(500),
    DAMAGED_GAME(500),
    UNAVAILABLE(503);

    private final int status;

    Refusal(int status) {
        this.status = status;
    }

    @Override
    public int status() {
        return status;
    }
}
