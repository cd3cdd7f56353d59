package org.igroteka.server.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.server.Fixtures;
import org.igroteka.server.RawConnection;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestSocket;
import org.igroteka.server.base.Secrets;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.api.Test;

class EventRoutesTest extends ServerTest {
    @Test
    void aSpectatorIsSentEveryKindOfEventInOrderAndNoSecret() {
        String key = Secrets.newSecret();
        TestSeat host = client.as(key)
                .create("vasarely", "friend", "clock", Map.of("initialSeconds", 600, "incrementSeconds", 5));
        try (TestSocket socket = host.via(client).watch()) {
            TestSeat guest = client.join(host);
            host.play("e2e4");
            guest.offer("draw", "make").ok();
            host.offer("draw", "decline").ok();
            host.offer("take-back", "make").ok();
            guest.offer("take-back", "accept").ok();
            guest.resign().ok();
            host.offer("rematch", "make").ok();
            guest.offer("rematch", "accept").ok();

            List<JsonNode> sent = Stream.generate(socket::next).limit(9).toList();
            assertThat(sent)
                    .extracting(
                            event -> event.get("version") + event.get("type").asText() + event.at("/game/index"))
                    .containsExactly(
                            "1join0",
                            "2action1",
                            "3offer1",
                            "4decline1",
                            "5offer1",
                            "6take-back0",
                            "7end0",
                            "8offer0",
                            "9rematch0");
            String seen = sent
                    + client.get(host.path("?since=0")).text()
                    + client.get(host.path("/record")).text()
                    + client.get("/internal/games/" + host.id()).text()
                    + client.get("/metrics").text();
            for (String secret : List.of(key, host.token(), guest.token(), host.invite())) {
                assertThat(seen).doesNotContain(secret, Secrets.hash(secret));
            }
        }
    }

    @Test
    void aReturningClientCatchesUp() {
        TestSeat seat = client.create("vasarely", "self");
        seat.play("e2e4", "e9e7", "d2d4");
        try (TestSocket socket = client.socket(seat.path("/events?since=1"))) {
            assertThat(socket.next().get("events").findValuesAsText("action")).containsExactly("e9e7", "d2d4");
            socket.send(Map.of("type", "ping"));
            assertThat(socket.next()).hasToString("{\"type\":\"pong\",\"version\":3}");
        }
    }

    @Test
    void thoseWhoArriveDuringPlayMissNothing() {
        TestSeat seat = client.create("vasarely", "self");
        List<Action> actions =
                RandomGames.play(Fixtures.GAMES.ruleset("vasarely"), 2, 30).actions();
        Fixtures.race(9, runner -> {
            if (runner == 0) {
                return seat.play(actions.stream().map(Action::notation).toArray(String[]::new));
            }
            seat.awaitIndex(runner);
            try (TestSocket socket = client.socket(seat.path("/events"))) {
                for (int version = socket.next().get("version").asInt(); version < actions.size(); version++) {
                    assertThat(socket.next().get("action").asText())
                            .isEqualTo(actions.get(version).notation());
                }
            }
            return seat.game();
        });
    }

    @Test
    void aPlayerIsPresentWhileAnyOfTheirSocketsIsOpen() {
        TestSeat host = client.create("hive", "friend");
        try (TestSocket spectator = host.watch()) {
            spectator.send(Map.of("type", "hello", "token", "wrong"));
            assertThat(spectator.next().get("present")).hasToString("{\"first\":false,\"second\":false}");
            try (TestSocket phone = host.watch();
                    TestSocket laptop = host.watch()) {
                for (TestSocket device : List.of(phone, laptop)) {
                    device.send(Map.of("type", "hello", "token", host.token()));
                    device.nextWith("/present/first", true);
                }
            }
            assertThat(spectator.next().at("/present/first").asBoolean()).isTrue();
            assertThat(spectator.next().at("/present/first").asBoolean()).isFalse();
        }
    }

    @Test
    void aProblemClosesTheSocketWithItsStatus() {
        assertThat(client.socket("/api/games/none/events").closeCode()).isEqualTo(4404);
        try (TestSocket socket = client.create("hive", "self").watch()) {
            socket.send("nonsense");
            assertThat(socket.closeCode()).isEqualTo(4400);
        }
    }

    @Test
    void aSpectatorWhoNeverReadsIsCutOffAndDelaysNobody() throws IOException {
        TestSeat seat = client.create("hive:mlp", "self");
        List<Action> actions =
                RandomGames.play(Fixtures.GAMES.ruleset("hive:mlp"), 3, 41).actions();
        seat.play(actions.subList(0, 40).stream().map(Action::notation).toArray(String[]::new));
        try (RawConnection sleeper = new RawConnection(client.port());
                TestSocket awake = seat.watch()) {
            sleeper.send(RawConnection.handshake(seat.path("/events")));
            assertThat(sleeper.readHead()).startsWith("HTTP/1.1 101");
            Fixtures.eventually("two sockets are open", () -> openSockets() == 2);
            for (int round = 0; openSockets() == 2; round++) {
                assertThat(round).as("rounds before the sleeper was cut off").isLessThan(1000);
                seat.act(40, actions.get(40).notation()).ok();
                seat.offer("take-back", "make").ok();
                assertThat(awake.next().get("type").asText()).isEqualTo("action");
                assertThat(awake.next().get("type").asText()).isEqualTo("take-back");
            }
        }
    }

    private double openSockets() {
        String name = "igroteka_sockets ";
        return client.get("/metrics")
                .text()
                .lines()
                .filter(line -> line.startsWith(name))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .sum();
    }
}
