package org.igroteka.server.base;

import java.time.Duration;
import org.igroteka.core.ErrorCode;

/** A reason to refuse a request, with its HTTP status. Each feature's enum of them implements this. */
public interface HttpError extends ErrorCode {
    int status();

    default Problem because(String detail) {
        return new Problem(this, detail, null);
    }

    default Problem because(String detail, Duration retryAfter) {
        return new Problem(this, detail, retryAfter);
    }
}
