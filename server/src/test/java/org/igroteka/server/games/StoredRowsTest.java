package org.igroteka.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.igroteka.play.games.Event;
import org.igroteka.play.games.Setup;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.TestServer;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.store.Location;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Rows as release 0.1.0 wrote them, and rows that something has damaged since. */
class StoredRowsTest {
    private static final String KEY = "the-key-of-a-returning-player";
    private static final String HOLDER = "{\"tokenHash\":\"t\",\"playerHash\":\"" + Secrets.hash(KEY) + "\"}";
    private static final String SETUP = """
            {"ruleset":"vasarely","opponent":"self","seats":{"first":{"name":"Ann","holder":%1$s},\
            "second":{"holder":%1$s}},"clock":{"initialSeconds":600,"incrementSeconds":10},"open":false}""".formatted(HOLDER);
    private static final String E4 = "{\"type\":\"action\",\"side\":\"first\",\"index\":0,\"action\":\"e2e4\"}";
    private static final String E7 = "{\"type\":\"action\",\"side\":\"second\",\"index\":1,\"action\":\"e9e7\"}";
    private static final String D4 = "{\"type\":\"action\",\"side\":\"first\",\"index\":2,\"action\":\"d2d4\"}";
    private static final String BACK = "{\"type\":\"take-back\",\"index\":2}";
    private static final String END =
            "{\"type\":\"end\",\"outcome\":{\"winner\":\"second\",\"reason\":\"resignation\"}}";
    private static final String REMATCH = "{\"type\":\"rematch\",\"rematch\":\"deleted\"}";

    @TempDir
    private Path folder;

    private static Jdbi released(Location location) throws SQLException {
        Flyway.configure().dataSource(location.source()).target("3").load().migrate();
        return Jdbi.create(location.source());
    }

    /** Stores a game whose events came a second apart. */
    private static void store(Jdbi database, String id, Long deadline, String... events) {
        database.useHandle(handle -> {
            handle.execute(
                    "INSERT INTO games VALUES (?, ?, 0, ?, ?, ?, FALSE, CAST(? AS BIGINT), NULL)",
                    id,
                    SETUP,
                    events.length,
                    events.length * 1000,
                    List.of(events).contains(END),
                    deadline);
            handle.execute("INSERT INTO owners VALUES (?, ?)", Secrets.hash(KEY), id);
            for (int version = 1; version <= events.length; version++) {
                handle.execute(
                        "INSERT INTO events VALUES (?, ?, ?, ?, ?)",
                        id,
                        version,
                        version * 1000,
                        version * 1000,
                        events[version - 1]);
            }
        });
    }

    @Test
    void theStoredJsonIsTheSameAsEver() {
        assertThat(Json.write(Json.read(SETUP, Setup.class))).isEqualTo(SETUP);
        String join = "{\"type\":\"join\",\"side\":\"second\",\"name\":null,\"holder\":" + HOLDER + "}";
        String offer = "{\"type\":\"offer\",\"side\":\"first\",\"kind\":\"take-back\"}";
        assertThat(List.of(join, E4, BACK, offer, offer.replace("offer", "decline"), END, REMATCH))
                .allSatisfy(json ->
                        assertThat(Json.write(Json.read(json, Event.class))).isEqualTo(json));
    }

    @ParameterizedTest
    @EnumSource
    void oldGamesKeepTheirResultsTimesAndDates(DatabaseKind kind) throws SQLException {
        Location location = kind.create(folder);
        Jdbi database = released(location);
        store(database, "played-again", null, E4, END, REMATCH, REMATCH, REMATCH, REMATCH);
        store(database, "taken-back", null, E4, E7, D4, BACK, END);
        store(database, "second-is-away", 0L, E4);
        try (TestServer server = TestServer.start(location, Fixtures.ROOMY)) {
            Client player = server.client().as(KEY);
            JsonNode takenBack = player.get("/api/games/taken-back").ok();
            assertThat(takenBack.at("/clock/millis")).hasToString("{\"first\":608000,\"second\":608000}");
            assertThat(takenBack.at("/outcome/winner").asText()).isEqualTo("second");
            assertThat(player.get("/internal/games").ok().findValuesAsText("id"))
                    .containsExactly("second-is-away", "taken-back", "played-again");
            Fixtures.eventually(
                    "the old deadline is cleared",
                    () -> database.withHandle(handle -> handle.select("SELECT id FROM games WHERE deadline IS NOT NULL")
                            .mapTo(String.class)
                            .list()
                            .isEmpty()));
            assertThat(player.get("/api/games/second-is-away")
                            .ok()
                            .get("status")
                            .asText())
                    .isEqualTo("playing");
        }
    }

    @Test
    void damagedGamesAreNamedHarmNoOtherAndCanBeDeleted() throws SQLException {
        Location location = DatabaseKind.SQLITE.create(folder);
        Jdbi database = released(location);
        store(database, "sound", null, E4);
        store(database, "cut-short", 0L, E4.substring(0, 20));
        store(database, "illegal", null, E7);
        store(database, "lost-event", null, E4, E7);
        database.useHandle(handle -> handle.execute("DELETE FROM events WHERE game = 'lost-event' AND version = 2"));
        try (TestServer server = TestServer.start(location, Fixtures.ROOMY)) {
            Client player = server.client().as(KEY);
            JsonNode list = player.get("/internal/games").ok();
            assertThat(list.findValuesAsText("id")).containsExactly("sound");
            assertThat(Fixtures.strings(list.get("damaged")))
                    .containsExactlyInAnyOrder("cut-short", "illegal", "lost-event");

            server.client().as(Secrets.newSecret()).send("DELETE", "/internal/games/illegal", null);
            assertThat(player.get("/api/games/illegal").verdict()).isEqualTo("500 damaged-game");
            assertThat(player.send("DELETE", "/internal/games/illegal", null).status())
                    .isEqualTo(204);
            assertThat(player.get("/api/games/illegal").status()).isEqualTo(404);
        }
    }
}
