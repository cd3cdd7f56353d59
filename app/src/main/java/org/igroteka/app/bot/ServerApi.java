package org.igroteka.app.bot;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.igroteka.core.Side;
import org.igroteka.play.games.TimeControl;
import org.igroteka.server.base.Json;
import org.igroteka.server.players.Players;
import org.jspecify.annotations.Nullable;

/** A server's public API. The key travels in a header or a socket's message, and no redirect is followed. */
final class ServerApi {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** A game that waits for this bot to do something. */
    record Awaiting(String id, Side side, @Nullable TimeControl clock) {
        /** Whether seconds count, as they do not in correspondence. */
        boolean isLive() {
            return clock != null && clock.daysPerTurn() == null;
        }
    }

    record TournamentTerms(String ruleset, boolean rated) {}

    private record AwaitingList(List<Awaiting> games) {}

    private record Named(String name) {}

    private record Keyed(String key) {}

    private record Tournament(TournamentTerms settings) {}

    private record Problem(@Nullable String code, @Nullable String detail) {}

    private record Ignored() {}

    private final URI server;
    private final @Nullable String key;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();

    ServerApi(URI server, @Nullable String key) {
        this.server = server;
        this.key = key;
    }

    /** This API as a bot of the server's own machine, which needs no sign-up. */
    ServerApi signInLocally(String name) {
        return new ServerApi(
                server,
                send("POST", "/api/bots/local", Map.of("name", name), Keyed.class)
                        .key());
    }

    /** Says which games the bot plays now, and gives its name. */
    String announce(List<String> games) {
        return send("PUT", "/api/bots/me", Map.of("games", games), Named.class).name();
    }

    List<Awaiting> awaiting() {
        return send("GET", "/api/awaiting", null, AwaitingList.class).games();
    }

    RemoteGame game(String id) {
        return send("GET", "/api/games/" + id, null, RemoteGame.class);
    }

    /** Posts to one of a game's routes, such as {@code resign}. */
    void post(String game, String route, Map<String, ?> body) {
        send("POST", "/api/games/" + game + "/" + route, body, Ignored.class);
    }

    TournamentTerms tournament(String id) {
        return send("GET", "/api/tournaments/" + id, null, Tournament.class).settings();
    }

    void joinTournament(String id) {
        send("POST", "/api/tournaments/" + id + "/join", Map.of(), Ignored.class);
    }

    /** Opens a game's socket, on which the bot shows as present. */
    CompletableFuture<WebSocket> follow(String game, WebSocket.Listener listener) {
        URI events = URI.create(server.toString().replaceFirst("http", "ws") + "/api/games/" + game + "/events");
        String hello = Json.write(Map.of("type", "hello", "player", String.valueOf(key)));
        return http.newWebSocketBuilder()
                .connectTimeout(TIMEOUT)
                .buildAsync(events, listener)
                .thenCompose(socket -> socket.sendText(hello, true));
    }

    String pageOf(String game) {
        return server + "/game/" + game;
    }

    private <T> T send(String method, String path, @Nullable Object body, Class<T> reply) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server + path))
                .timeout(TIMEOUT)
                .header("Content-Type", "application/json")
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofString(Json.write(body)));
        if (key != null) {
            request.header(Players.HEADER, key);
        }
        try {
            HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return read(response, reply);
        } catch (IOException e) {
            throw ServerRefusal.unreachable(
                    "cannot reach " + server + (e.getMessage() == null ? "" : ": " + e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private <T> T read(HttpResponse<String> response, Class<T> reply) {
        int status = response.statusCode();
        try {
            if (status / 100 == 2) {
                return Json.read(response.body(), reply);
            }
            Problem problem = Json.read(response.body(), Problem.class);
            if (problem.code() != null && problem.detail() != null) {
                throw new ServerRefusal(status, problem.code(), problem.detail());
            }
        } catch (UncheckedIOException notOurJson) {
            // A proxy in front of a stopped server answers with a page of its own.
        }
        throw ServerRefusal.unreachable(server + " answered " + status + ", and not as an Igroteka server does");
    }
}
