package org.igroteka.app;

import org.igroteka.core.engine.EngineOptions;
import org.igroteka.server.base.Quotas;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code serve} that limit what clients may use. */
final class QuotaOptions {

    @Option(
            names = "--max-requests",
            paramLabel = "N",
            defaultValue = "${env:IGROTEKA_MAX_REQUESTS}",
            description = "Requests a second from one client.")
    private @Nullable Integer requests;

    @Option(
            names = "--max-games",
            paramLabel = "N",
            defaultValue = "${env:IGROTEKA_MAX_GAMES}",
            description = "New games a minute from one client, and as many new accounts.")
    private @Nullable Integer games;

    @Option(
            names = "--max-sockets",
            paramLabel = "N",
            defaultValue = "${env:IGROTEKA_MAX_SOCKETS}",
            description = "Open sockets of one client.")
    private @Nullable Integer sockets;

    @Option(
            names = "--max-engine-seconds",
            paramLabel = "N",
            defaultValue = "${env:IGROTEKA_MAX_ENGINE_SECONDS}",
            description =
                    "Seconds of the computer's thinking a minute, past which a client can start no game against it. No limit by default.")
    private @Nullable Integer engineSeconds;

    @Option(
            names = "--max-total-sockets",
            paramLabel = "N",
            defaultValue = "${env:IGROTEKA_MAX_TOTAL_SOCKETS}",
            description = "Open sockets of all clients.")
    private @Nullable Integer totalSockets;

    @Option(
            names = "--engine-threads",
            paramLabel = "N",
            defaultValue = "${env:IGROTEKA_ENGINE_THREADS}",
            description =
                    "Threads that play the computer's levels 4 to 7. Level 8 has as many, and levels 1 to 3 have one.")
    private @Nullable Integer engineThreads;

    Quotas quotas() {
        Quotas usual = Quotas.DEFAULTS;
        return new Quotas(
                within("--max-requests", requests, usual.requestsPerSecond(), Quotas.UNLIMITED),
                within("--max-games", games, usual.gamesPerMinute(), Quotas.UNLIMITED),
                within("--max-sockets", sockets, usual.sockets(), Quotas.UNLIMITED),
                within("--max-engine-seconds", engineSeconds, usual.engineSecondsPerMinute(), Quotas.UNLIMITED),
                within("--max-total-sockets", totalSockets, usual.totalSockets(), Quotas.UNLIMITED),
                within("--engine-threads", engineThreads, usual.engineThreads(), EngineOptions.MAX_THREADS));
    }

    private static int within(String flag, @Nullable Integer given, int usual, int max) {
        if (given != null && (given < 1 || given > max)) {
            throw new IllegalArgumentException(flag + " must be from 1 to " + max + ", not " + given);
        }
        return given == null ? usual : given;
    }
}
