package org.igroteka.app.bot;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.igroteka.app.Games;
import org.igroteka.server.Server;
import org.igroteka.server.ServerOptions;
import org.igroteka.server.accounts.AccountOptions;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Quotas;
import org.igroteka.server.http.AddressRanges;
import org.igroteka.server.http.TrustedProxies;
import org.igroteka.server.store.Location;

/** A server on loopback, and a guest who plays on it. */
final class Club implements AutoCloseable {
    private static final String GUEST = "g".repeat(22);

    private final Location database;
    private final int port;
    private Server server;
    private HttpClient http;

    Club(Path folder) {
        database = new Location.Sqlite(folder.resolve("club.db"));
        start(0);
        port = server.port();
    }

    private void start(int onPort) {
        int many = Quotas.UNLIMITED;
        server = Server.start(
                Games.ALL,
                new ServerOptions(
                        "127.0.0.1",
                        onPort,
                        database,
                        null,
                        new TrustedProxies(List.of()),
                        new AddressRanges("--metrics-from", List.of()),
                        new Quotas(many, many, many, many, many, 1),
                        new AccountOptions(true, 8)));
        http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    }

    void restart(BooleanSupplier missed) {
        server.close();
        while (!missed.getAsBoolean()) {
            pause();
        }
        start(port);
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    String signUp(String name) {
        return send("n".repeat(22), "/api/accounts", Map.of("name", name, "password", "correct horse"))
                .get("key")
                .asText();
    }

    String challenge(String name, Map<String, Object> terms) {
        Map<String, Object> body = new HashMap<>(terms);
        body.putAll(Map.of("opponent", "friend", "challenge", name));
        return post("/api/games", body).get("id").asText();
    }

    String refusalOf(String challenge) {
        return await(challenge, state -> !state.get("status").asText().equals("waiting"))
                .at("/challenge/declined")
                .asText();
    }

    JsonNode awaitTurn(String game) {
        return await(game, Club::isGuestsTurn);
    }

    private static boolean isGuestsTurn(JsonNode state) {
        return state.get("status").asText().equals("playing")
                && !state.at("/players/" + state.get("toAct").asText() + "/bot").asBoolean();
    }

    void playTurn(String game) {
        for (JsonNode state = awaitTurn(game); isGuestsTurn(state); ) {
            state = post(
                    "/api/games/" + game + "/actions",
                    Map.of("index", state.get("index"), "action", state.at("/legal/0")));
        }
    }

    JsonNode await(String game, Predicate<JsonNode> condition) {
        JsonNode state = get("/api/games/" + game);
        while (!condition.test(state)) {
            pause();
            state = get("/api/games/" + game);
        }
        return state;
    }

    private static void pause() {
        try {
            Thread.sleep(50);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    JsonNode get(String path) {
        return send(GUEST, path, null);
    }

    JsonNode post(String path, Object body) {
        return send(GUEST, path, body);
    }

    JsonNode send(String key, String path, Object body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url() + path))
                .headers("Igroteka-Player", key, "Content-Type", "application/json");
        if (body != null) {
            request.POST(HttpRequest.BodyPublishers.ofString(Json.write(body)));
        }
        try {
            HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            assertThat(response.statusCode()).as(response.body()).isBetween(200, 201);
            return Json.read(response.body(), JsonNode.class);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
