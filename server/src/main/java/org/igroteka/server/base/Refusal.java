package org.igroteka.server.base;

import java.time.Duration;
import java.util.Locale;

/** The server's own reasons to refuse a request. Their codes are promised: clients translate them. */
public enum Refusal {
    BAD_REQUEST(400),
    NO_TOKEN(401),
    WRONG_TOKEN(403),
    WRONG_INVITE(403),
    NOT_YOUR_TURN(403),
    NO_HELP(403),
    FOREIGN_HOST(403),
    FOREIGN_ORIGIN(403),
    NOT_FOUND(404),
    METHOD_NOT_ALLOWED(405),
    GAME_OVER(409),
    AWAITING_PLAYER(409),
    STALE(409),
    SEAT_TAKEN(409),
    OWN_INVITE(409),
    TOO_LATE_TO_ABORT(409),
    NOTHING_TO_TAKE_BACK(409),
    NO_OFFER(409),
    OFFER_PENDING(409),
    TOO_MANY_OFFERS(409),
    COMPUTER_PLAYS_ON(409),
    GAME_LIVE(409),
    TOO_LARGE(413),
    NOT_JSON(415),
    OUT_OF_RANGE(422),
    BAD_NAME(422),
    RATE_LIMITED(429),
    TOO_MANY_SOCKETS(429),
    ENGINE_BUSY(429),
    INTERNAL(500),
    UNAVAILABLE(503);

    private final int status;

    Refusal(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }

    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Problem because(String detail) {
        return new Problem(this, detail, null);
    }

    public Problem because(String detail, Duration retryAfter) {
        return new Problem(this, detail, retryAfter);
    }
}
