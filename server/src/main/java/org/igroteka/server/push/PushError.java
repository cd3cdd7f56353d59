package org.igroteka.server.push;

import org.igroteka.core.ErrorCode;

/** The reasons to refuse a subscription. */
public enum PushError implements ErrorCode {
    UNKNOWN_PUSH_SERVICE,
    BAD_PUSH_KEYS
}
