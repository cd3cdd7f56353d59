package org.igroteka.server.players;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.igroteka.play.puzzles.PuzzleScore;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.Reply;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.server.base.Json;
import org.igroteka.server.progress.Progress;
import org.igroteka.server.store.Location;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JoiningPlayersTest extends ServerTest {
    private static String key(String name) {
        return name + "-".repeat(22);
    }

    private static Reply join(Client player, String key) {
        return player.post("/internal/player/join", Map.of("key", key));
    }

    private static PlayerSummary summary(Client player) {
        return Json.read(player.get("/internal/player").ok().toString(), PlayerSummary.class);
    }

    private static Progress progress(Client player) {
        return Json.read(player.get("/internal/progress/hive").ok().toString(), Progress.class);
    }

    private static void addReleasedAttempt(Location database, String key, String puzzle, int ratingChange) {
        try (Handle handle = Jdbi.open(database::connect)) {
            handle.execute(
                    "INSERT INTO puzzle_attempts VALUES (?, 'hive', ?, ?, ?)",
                    Players.hashOf(key),
                    puzzle,
                    ratingChange > 0,
                    ratingChange);
        }
    }

    @ParameterizedTest
    @EnumSource(DatabaseKind.class)
    void whatTheReleaseStoredOpensWholeAndCanBeJoined(DatabaseKind kind, @TempDir Path folder) throws IOException {
        Location database = ReleasedDatabase.create(kind, folder);
        addReleasedAttempt(database, ReleasedDatabase.PLAYER_KEY, "a", 90);
        addReleasedAttempt(database, ReleasedDatabase.PLAYER_KEY, "b", -30);
        addReleasedAttempt(database, key("phone"), "b", 120);
        try (TestServer upgraded = TestServer.start(database, Fixtures.ROOMY)) {
            Client laptop = upgraded.client().as(ReleasedDatabase.PLAYER_KEY);
            Client phone = upgraded.client().as(key("phone"));
            String id = summary(laptop).id();
            assertThat(summary(laptop)).isEqualTo(new PlayerSummary(id, 4, 1, 1, 2, false));
            assertThat(PuzzleScore.of(progress(laptop).puzzles()).rating()).isEqualTo(860);
            phone.send("PUT", "/internal/progress/hive/lessons/ant", null);
            phone.send("PUT", "/internal/progress/hive/lessons/placing", null);
            TestSeat phoneGame = phone.create("vasarely", "self");

            join(phone, ReleasedDatabase.PLAYER_KEY).ok();

            for (Client device : List.of(laptop, phone)) {
                assertThat(summary(device)).isEqualTo(new PlayerSummary(id, 5, 1, 2, 2, false));
                assertThat(progress(device).lessons()).containsExactly("ant", "placing");
                assertThat(PuzzleScore.of(progress(device).puzzles()))
                        .extracting(PuzzleScore::rating, PuzzleScore::solved)
                        .containsExactly(880, 2);
                assertThat(device.get("/internal/games").ok().get("games")).hasSize(5);
            }
            assertThat(laptop.post(phoneGame.path("/actions"), Map.of("index", 0, "action", "e2e4"))
                            .status())
                    .isEqualTo(200);
            assertThat(summary(upgraded.client().as(key("stranger"))).games()).isZero();
        }
    }

    @ParameterizedTest
    @EnumSource(DatabaseKind.class)
    void joinsMadeAtOnceLeaveNoKeyBehind(DatabaseKind kind, @TempDir Path folder) {
        try (TestServer node = TestServer.start(kind.create(folder), Fixtures.ROOMY)) {
            Fixtures.race(8, i -> {
                Client device = node.client().as(key("k" + i));
                Fixtures.eventually(
                        "it is joined", () -> join(device, key("k" + (i + 1))).status() == 200);
                return i;
            });
            assertThat(IntStream.rangeClosed(0, 8)
                            .mapToObj(
                                    i -> summary(node.client().as(key("k" + i))).id())
                            .distinct())
                    .hasSize(1);
        }
    }

    @Test
    void aJoinNeedsTwoGoodKeysAndMayBeRepeated() {
        assertThat(join(client, key("other")).verdict()).isEqualTo("401 no-token");
        assertThat(join(client.as(key("one")), "cut-short").verdict()).isEqualTo("400 bad-request");
        JsonNode joined = join(client.as(key("one")), key("other")).ok();
        assertThat(join(client.as(key("other")), key("one")).ok()).isEqualTo(joined);
        assertThat(join(client.as(key("one")), key("one")).ok()).isEqualTo(joined);
    }

    @Test
    void aPlayerHasAtMostAHundredKeys() {
        for (int i = 1; i < PlayerJoins.MAX_KEYS; i++) {
            join(client.as(key("device" + i)), key("collector")).ok();
        }
        assertThat(join(client.as(key("last")), key("collector")).verdict()).isEqualTo("422 out-of-range");
        assertThat(summary(client.as(key("last"))).id())
                .isNotEqualTo(summary(client.as(key("collector"))).id());
    }
}
