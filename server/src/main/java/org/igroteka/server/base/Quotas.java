package org.igroteka.server.base;

/**
 * What one client may use. A client is an address, so the defaults leave room for a classroom.
 *
 * @param totalSockets for all clients together
 * @param engineThreads for all clients together
 */
public record Quotas(
        int requestsPerSecond,
        int gamesPerMinute,
        int sockets,
        int engineSecondsPerMinute,
        int totalSockets,
        int engineThreads) {

    /** More than any client can use. */
    public static final int UNLIMITED = 1_000_000;

    private static final int MAX_DEFAULT_ENGINE_THREADS = 8;

    /** The engines leave one core for everything else. Their time is shared fairly, so it needs no limit. */
    public static final Quotas DEFAULTS = new Quotas(
            200,
            120,
            500,
            UNLIMITED,
            20_000,
            Math.max(
                    1, Math.min(MAX_DEFAULT_ENGINE_THREADS, Runtime.getRuntime().availableProcessors() - 1)));
}
