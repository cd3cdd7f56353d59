package org.igroteka.server.http;

import java.util.HashMap;
import java.util.Map;

/** How many of something each client holds at once, up to a limit. */
final class ConcurrencyLimit {
    private final int limit;
    private final Map<String, Integer> held = new HashMap<>();

    ConcurrencyLimit(int limit) {
        this.limit = limit;
    }

    synchronized boolean isFull(String client) {
        return held.getOrDefault(client, 0) >= limit;
    }

    synchronized boolean acquire(String client) {
        if (isFull(client)) {
            return false;
        }
        held.merge(client, 1, Integer::sum);
        return true;
    }

    synchronized void release(String client) {
        held.computeIfPresent(client, (key, count) -> count == 1 ? null : count - 1);
    }
}
