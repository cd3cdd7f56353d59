package org.igroteka.server.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.igroteka.server.Client;
import org.igroteka.server.Fixtures;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.Postgres;
import org.igroteka.server.Reply;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.server.TestSocket;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Two nodes on one PostgreSQL: one in a process of its own, and one in the test's. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TwoNodesTest {
    private static final int RACERS = 8;

    @TempDir
    private static Path folder;

    @AutoClose
    private NodeProcess far;

    @AutoClose
    private TestServer near;

    private TestSeat white;
    private TestSeat black;

    @BeforeEach
    void sitDown() {
        if (far == null) {
            Location database = Postgres.cluster().newDatabase();
            far = new NodeProcess(database, folder);
            near = TestServer.start(database, Fixtures.ROOMY);
        } else if (!far.handle().isAlive()) {
            far.start();
        }
        white = far.client().create("vasarely", "friend");
        black = near.client().join(white);
    }

    private Client node(int racer) {
        return racer % 2 == 0 ? far.client() : near.client();
    }

    private static void assertOneWins(IntFunction<Reply> request) {
        assertThat(Fixtures.race(RACERS, request))
                .extracting(Reply::status)
                .containsOnlyOnce(200)
                .allMatch(Set.of(200, 403, 409)::contains);
    }

    @Test
    void playersSeeEachOthersMovesAndPresence() {
        try (TestSocket whites = white.watch();
                TestSocket blacks = black.watch()) {
            white.play("e2e4");
            assertThat(blacks.next().get("action").asText()).isEqualTo("e2e4");
            black.play("e9e7");
            whites.nextWith("/action", "e9e7");
            whites.send(Map.of("type", "hello", "token", white.token()));
            try (TestSocket visit = black.watch()) {
                visit.send(Map.of("type", "hello", "token", black.token()));
                visit.nextWith("/present/first", true);
                whites.nextWith("/present/second", true);
            }
            whites.nextWith("/present/second", false);
        }
    }

    @Test
    void ofRacingJoinsOneWins() {
        TestSeat host = near.client().create("dao", "friend");
        assertOneWins(i -> node(i).post(host.path("/join"), Map.of("invite", host.invite())));
    }

    @Test
    void ofRacingActionsOneWins() {
        assertOneWins(i -> white.via(node(i)).act(0, (char) ('a' + i) + "4"));
        assertThat(Fixtures.race(RACERS, i -> black.via(node(i)).act(1, "e9e7")))
                .extracting(Reply::status)
                .as("repeats")
                .containsOnly(200);
        assertThat(black.actions()).hasSize(2);
    }

    @Test
    void ofRacingOffersAndAnswersOneWins() {
        int version = white.play("e2e4").get("version").asInt();
        assertOneWins(i -> (i % 2 == 0 ? white : black)
                .post("/offers", Map.of("kind", "draw", "step", "make", "version", version)));
        TestSeat asked = white.game().at("/offer/by").asText().equals("first") ? black : white;
        assertOneWins(i -> asked.via(node(i / 2)).offer("draw", i % 2 == 0 ? "accept" : "decline"));
        assertThat(white.game().get("version").asInt()).isEqualTo(version + 2);
    }

    @Test
    void racingRematchesMakeOneGame() {
        white.resign().ok();
        white.offer("rematch", "make").ok();
        assertThat(Set.copyOf(Fixtures.race(
                        RACERS,
                        i -> black.via(node(i))
                                .offer("rematch", "make")
                                .ok()
                                .get("rematch")
                                .textValue())))
                .hasSize(1);
    }

    @Test
    void aDeadNodesClocksTurnsAndPresenceArePickedUp() {
        try (TestSocket whites = white.watch();
                TestSocket blacks = black.watch()) {
            whites.send(Map.of("type", "hello", "token", white.token()));
            blacks.send(Map.of("type", "hello"));
            blacks.nextWith("/present/first", true);
            TestSeat timed = far.client().create("vasarely", "self", "clock", Map.of("initialSeconds", 3));
            TestSeat thinking =
                    far.client().create("vasarely", "computer", "level", 8, "clock", Map.of("initialSeconds", 40));
            timed.play("a2a3", "a9a8", "e2e4");
            thinking.play("e2e4");
            far.kill();

            thinking.via(near.client()).awaitIndex(2);
            Fixtures.eventually(
                    "the flag falls", () -> timed.via(near.client()).outcome().equals("first time"));
            blacks.nextWith("/present/first", false);
        }
    }
}
