package org.igroteka.server.http;

import io.javalin.http.Context;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.igroteka.core.spi.Quote;
import org.igroteka.server.base.RateLimiter;
import org.igroteka.server.base.Refusal;

/** What every request meets first: the checks that keep other sites out, and the limit on its client's rate. */
final class Guards {
    static final String CLIENT = "igroteka.client";
    static final String GUARDS = "igroteka.guards";

    private static final int SECONDS_SAVED = 10;
    /** A first visit fetches every file of the page, to work offline, and a class makes thirty such visits at once. */
    private static final int FILES_FOR_A_REQUEST = 10;

    private static final String PAGE_POLICY =
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
            PAGE_POLICY + "; frame-ancestors 'none'",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "no-referrer",
            "Cache-Control",
            "no-store");

    private final Addresses addresses;
    private final TrustedProxies proxies;
    private final RateLimiter requests;
    private final RateLimiter files;
    private final Uploads uploads = new Uploads();

    Guards(Addresses addresses, TrustedProxies proxies, int requestsPerSecond) {
        this.addresses = addresses;
        this.proxies = proxies;
        this.requests = new RateLimiter(requestsPerSecond, Duration.ofSeconds(1), SECONDS_SAVED);
        this.files =
                new RateLimiter((long) requestsPerSecond * FILES_FOR_A_REQUEST, Duration.ofSeconds(1), SECONDS_SAVED);
    }

    /** Refuses a request, or returns its client. */
    String check(Context context) {
        HEADERS.forEach(context::header);
        if (context.path().startsWith("/assets/wasm.worker-")) {
            // A Worker has a policy of its own. TeaVM's runtime makes functions from text, which the page may not.
            context.header("Content-Security-Policy", "default-src 'none'; script-src 'unsafe-eval'");
        } else if (context.path().startsWith("/embed/")) {
            // Any site may frame the read-only board. Once in a frame, the page shows nothing else.
            context.header("Content-Security-Policy", PAGE_POLICY);
        }
        String host = Objects.requireNonNullElse(context.header("Host"), "localhost");
        if (!addresses.isOwnHost(host)) {
            throw Refusal.FOREIGN_HOST.because(
                    "this server is not known as " + Quote.of(host) + "; if it should be, start it with --public-url");
        }
        String origin = context.header("Origin");
        if (origin != null && !addresses.isOwnOrigin(origin, host)) {
            throw Refusal.FOREIGN_ORIGIN.because("pages from " + Quote.of(origin) + " may not use this server");
        }
        String client = proxies.client(
                context.req().getRemoteAddr(), Collections.list(context.req().getHeaders("X-Forwarded-For")));
        context.attribute(CLIENT, client);
        context.attribute(GUARDS, this);
        if (context.path().startsWith("/assets/")) {
            files.take(client, Refusal.RATE_LIMITED, "you are sending too many requests");
        } else if (!context.path().equals("/health")) {
            // A balancer that was refused its health check would take a sound node out of service.
            countRequest(client);
        }
        return client;
    }

    Uploads uploads() {
        return uploads;
    }

    void countExtra(String client, int requestsWorth) {
        requests.charge(client, requestsWorth);
    }

    void countRequest(String client) {
        requests.take(client, Refusal.RATE_LIMITED, "you are sending too many requests");
    }
}
