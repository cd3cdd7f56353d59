package org.igroteka.server.base;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A refusal on its way to the client. It is an answer and not a fault, so it has no stack trace. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient HttpError refusal;
    private final @Nullable Duration retryAfter;

    Problem(HttpError refusal, String detail, @Nullable Duration retryAfter) {
        super(detail, null, false, false);
        this.refusal = refusal;
        this.retryAfter = retryAfter;
    }

    public static Problem unavailable(String detail) {
        return Refusal.UNAVAILABLE.because(detail, Duration.ofSeconds(1));
    }

    public static int within(String field, int value, int min, int max) {
        if (value < min || value > max) {
            throw Refusal.OUT_OF_RANGE.because("'" + field + "' must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }

    public HttpError refusal() {
        return refusal;
    }

    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
