package org.igroteka.server.push;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The server is handed the stand-in in place of the real services, so it can send to nothing else. */
class PushTest {
    @AutoClose
    private final StandInService service;

    PushTest() throws Exception {
        service = new StandInService();
    }

    private void subscribe(Client player, String name, String language) {
        player.post("/api/push/subscribe", service.subscription(name, language)).ok();
    }

    private JsonNode next(String name) throws Exception {
        return service.decrypt(service.next(name));
    }

    @ParameterizedTest
    @EnumSource
    void tellsThoseWhoAsk(DatabaseKind kind, @TempDir Path folder) throws Exception {
        Location database = kind.create(folder);
        String publicKey;
        try (TestServer usual = TestServer.start(database, Fixtures.ROOMY)) {
            Client client = usual.client().as("u".repeat(22));
            publicKey = client.get("/api/push").ok().get("publicKey").asText();
            assertThat(client.post("/api/push/subscribe", service.subscription("any", "en"))
                            .verdict())
                    .isEqualTo("422 unknown-push-service");
        }
        try (TestServer server = TestServer.pushingTo(database, url -> url.startsWith(service.endpoint("")))) {
            checkChallengeAndTurn(server.client(), publicKey);
            checkWhoIsNotTold(server.client());
        }
        assertThat(List.of("elsewhere", "signed-out", "unwanted", "phone", "desk"))
                .allSatisfy(name -> assertThat(service.inbox(name)).isEmpty());
    }

    private void checkChallengeAndTurn(Client client, String publicKey) throws Exception {
        Client anna = client.signUp("Анна");
        Client guest = client.as("g".repeat(22));
        subscribe(anna, "phone", "en");
        subscribe(anna, "phone", "ru");
        subscribe(guest, "desk", "en");

        TestSeat live = guest.create("vasarely", "friend", "clock", Map.of("initialSeconds", 600));
        anna.join(live);
        live.play("e2e4");

        TestSeat host = guest.create(
                "vasarely", "friend", "name", "Boris", "challenge", "Анна", "clock", Map.of("daysPerTurn", 3));
        StandInService.Delivery challenge = service.next("phone");
        assertThat(service.isSignedBy(challenge, publicKey)).isTrue();
        assertThat(challenge.headers().getFirst("Content-Encoding")).isEqualTo("aes128gcm");
        assertThat(service.decrypt(challenge).get("title").asText()).isEqualTo("Вас вызывают на игру");
        assertThat(service.decrypt(challenge).get("body").asText()).isEqualTo("Соперник: гость Boris");

        anna.post(host.path("/join"), Map.of()).ok();
        JsonNode turn = next("desk");
        assertThat(turn.get("title").asText()).isEqualTo("Your turn");
        assertThat(turn.get("body").asText()).isEqualTo("Opponent: Анна");
        assertThat(turn.get("path").asText()).isEqualTo("/game/" + host.id());
        host.play("e2e4");
        assertThat(next("phone").get("title").asText()).isEqualTo("Ваш ход");
    }

    private void checkWhoIsNotTold(Client client) throws Exception {
        Client vera = client.signUp("Vera");
        Client other = client.as(client.post("/api/sessions", Map.of("name", "Vera", "password", Client.PASSWORD))
                .ok()
                .get("key")
                .asText());
        subscribe(other, "signed-out", "en");
        vera.send("DELETE", "/api/sessions/others", null);
        List.of("gone", "moved", "unwanted").forEach(name -> subscribe(vera, name, "en"));
        vera.post("/api/push/unsubscribe", Map.of("endpoint", service.endpoint("unwanted")))
                .ok();
        Map<String, Object> damaged = new HashMap<>(service.subscription("damaged", "en"));
        damaged.put("keys", Map.of("p256dh", "AAAA", "auth", "?"));
        assertThat(vera.post("/api/push/subscribe", damaged).verdict()).isEqualTo("422 bad-push-keys");
        damaged.put("keys", Map.of("p256dh", "B" + "A".repeat(86), "auth", "A".repeat(22)));
        vera.post("/api/push/subscribe", damaged).ok();

        client.as("k".repeat(22)).create("hive", "friend", "challenge", "Vera");
        service.next("gone");
        service.next("moved");
        Fixtures.eventually(
                "only the redirecting subscription is left",
                () -> vera.get("/api/account/export")
                                .ok()
                                .get("pushSubscriptions")
                                .size()
                        == 1);
    }
}
