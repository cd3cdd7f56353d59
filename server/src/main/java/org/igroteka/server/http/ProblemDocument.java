package org.igroteka.server.http;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.igroteka.core.InputException;
import org.igroteka.play.WireType;
import org.igroteka.play.games.GameException;
import org.igroteka.play.tournaments.TournamentException;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An error as RFC 9457 has it, with a stable code.
 *
 * @param cells those that show the fault on the board
 */
@WireType
public record ProblemDocument(String type, int status, String title, String detail, String code, List<String> cells) {
    static final String CONTENT_TYPE = "application/problem+json";

    private static final Logger LOG = LoggerFactory.getLogger(ProblemDocument.class);

    /** What a client is told of a failure. One that is our own fault is logged, and the client is told no more. */
    public static ProblemDocument of(Throwable failure) {

        if (failure instanceof InputException input) {
            return of(statusOf(input).getCode(), input.code(), input.getMessage(), input.cells());
        }
        if (failure instanceof Problem problem) {
            return of(problem.refusal().status(), problem.refusal().code(), problem.getMessage(), List.of());
        }
        LOG.error("A request failed", failure);
        return of(Refusal.INTERNAL.because("the server failed; its log says why"));
    }

    private static HttpStatus statusOf(InputException input) {
        if (input instanceof TournamentException refusal) {
            return switch (refusal.error()) {
                case NOT_ORGANISER, REMOVED_BY_ORGANISER -> HttpStatus.FORBIDDEN;
                case NO_SUCH_TOURNAMENT, NO_SUCH_ENTRANT, NO_SUCH_BOARD -> HttpStatus.NOT_FOUND;
                case BAD_TOURNAMENT_NAME, RATED_OVER_THE_BOARD -> HttpStatus.UNPROCESSABLE_CONTENT;
                default -> HttpStatus.CONFLICT;
            };
        }
        if (!(input instanceof GameException refusal)) {
            return HttpStatus.UNPROCESSABLE_CONTENT;
        }
        return switch (refusal.error()) {
            case NOT_YOUR_TURN, NOT_CHALLENGED -> HttpStatus.FORBIDDEN;
            case BAD_NAME, BAD_CHALLENGE, CANNOT_BE_RATED -> HttpStatus.UNPROCESSABLE_CONTENT;
            default -> HttpStatus.CONFLICT;
        };
    }

    /** For the requests that Jetty refuses before any route sees them. */
    static ProblemDocument ofStatus(int status) {
        Refusal refusal = switch (HttpStatus.forStatus(status)) {
            case URI_TOO_LONG, REQUEST_HEADER_FIELDS_TOO_LARGE -> Refusal.TOO_LARGE;
            case SERVICE_UNAVAILABLE -> Refusal.UNAVAILABLE;
            case NOT_FOUND -> Refusal.NOT_FOUND;
            case INTERNAL_SERVER_ERROR -> Refusal.INTERNAL;
            default -> Refusal.BAD_REQUEST;
        };
        return of(status, refusal.code(), "the server cannot take this request", List.of());
    }

    private static ProblemDocument of(int status, String code, @Nullable String detail, List<String> cells) {
        return new ProblemDocument(
                "about:blank", status, HttpStatus.forStatus(status).getMessage(), String.valueOf(detail), code, cells);
    }

    static void send(Throwable failure, Context context) {
        ProblemDocument document = of(failure);
        if (failure instanceof Problem problem) {
            problem.retryAfter()
                    .ifPresent(wait -> context.header(
                            "Retry-After", String.valueOf(wait.minusNanos(1).toSeconds() + 1)));
            if (document.status() == HttpStatus.UNAUTHORIZED.getCode()) {
                context.header("WWW-Authenticate", "Bearer");
            }
        }
        context.status(document.status()).contentType(CONTENT_TYPE);
        try {
            // Javalin sends no result when it refuses a socket's handshake, so write to the response itself.
            context.res().getOutputStream().write(document.bytes());
        } catch (IOException e) {
            LOG.debug("A client left before its answer");
        }
    }

    byte[] bytes() {
        return Json.write(this).getBytes(StandardCharsets.UTF_8);
    }
}
