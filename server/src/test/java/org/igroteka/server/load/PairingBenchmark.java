package org.igroteka.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.base.Json;
import org.igroteka.server.players.Players;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Times the request that pairs a round of 256 and starts its games, in a node of its own that has paired nothing before.
 * It is no part of {@code mvn verify}: docs/tournaments.md says how to run it.
 */
class PairingBenchmark {
    private static final int PLAYERS = 256;
    private static final int ROUNDS = 9;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @ParameterizedTest
    @EnumSource(DatabaseKind.class)
    void aSwissOf256(DatabaseKind kind, @TempDir Path folder) {
        try (NodeProcess node = new NodeProcess(kind.create(folder), folder, List.of("-Xmx256m", "-XX:+UseG1GC"))) {
            Client organiser = node.client().signUp("organiser");
            Map<String, Object> settings = Map.of(
                    "name",
                    "Open",
                    "ruleset",
                    "hive",
                    "system",
                    "swiss",
                    "rounds",
                    ROUNDS,
                    "rated",
                    true,
                    "clock",
                    Map.of("initialSeconds", 600));
            String path = "/api/tournaments/"
                    + organiser
                            .post("/api/tournaments", settings)
                            .ok()
                            .get("id")
                            .asText();
            Map<String, String> keys = new HashMap<>();
            for (int i = 0; i < PLAYERS; i++) {
                String name = "player" + (1000 + i);
                Client player = node.client().signUp(name);
                keys.put(name, player.headers().get(Players.HEADER));
                post(node, keys.get(name), path + "/join");
            }
            Random random = new Random(1);
            List<Long> millis = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                long start = System.nanoTime();
                String reply = post(node, organiser.headers().get(Players.HEADER), path + "/rounds");
                millis.add(Duration.ofNanos(System.nanoTime() - start).toMillis());
                for (JsonNode pairing :
                        Json.read(reply, JsonNode.class).get("rounds").get(round)) {
                    String loser = pairing.get(random.nextBoolean() ? "first" : "second")
                            .asText();
                    post(
                            node,
                            keys.get(loser),
                            "/api/games/" + pairing.get("game").asText() + "/resign");
                }
            }
            System.out.printf("%s: rounds of %d were paired and started in %s ms%n", kind, PLAYERS, millis);
        }
    }

    /** {@link Client} would add the time of checking each reply against the OpenAPI document. */
    private static String post(NodeProcess node, String key, String path) {
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + node.client().port() + path))
                .headers(Players.HEADER, key, "Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString("{}"))
                .build();
        HttpResponse<String> response =
                HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        assertThat(response.statusCode()).as(response.body()).isBetween(200, 201);
        return response.body();
    }
}
