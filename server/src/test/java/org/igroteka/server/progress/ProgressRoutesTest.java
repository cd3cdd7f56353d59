package org.igroteka.server.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.igroteka.play.puzzles.PuzzleAttempt;
import org.igroteka.play.puzzles.PuzzleHistory;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestServer;
import org.igroteka.server.base.Json;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ProgressRoutesTest extends ServerTest {
    private static final String ANNA = "a".repeat(22);
    private static final String BORIS = "b".repeat(22);
    private static final Progress NONE = new Progress(List.of(), new PuzzleHistory(0, List.of()));

    private static Progress progress(Client player, String game) {
        return Json.read(player.get("/internal/progress/" + game).ok().toString(), Progress.class);
    }

    @ParameterizedTest
    @EnumSource(DatabaseKind.class)
    void progressBelongsToItsPlayerAndOutlivesTheServer(DatabaseKind kind, @TempDir Path folder) {
        Location database = kind.create(folder);
        try (TestServer first = TestServer.start(database, Fixtures.ROOMY)) {
            Client anna = first.client().as(ANNA);
            for (int at : List.of(20, 10, 30)) {
                Map<String, Object> attempt = Map.of("solved", at != 10, "at", at, "puzzleRating", 900);
                assertThat(anna.send("PUT", "/internal/progress/hive/lessons/ant", null)
                                .status())
                        .isEqualTo(204);
                assertThat(anna.send("PUT", "/internal/progress/hive/puzzles/0a1b2c3d", attempt)
                                .status())
                        .isEqualTo(204);
            }
        }
        try (TestServer second = TestServer.start(database, Fixtures.ROOMY)) {
            assertThat(progress(second.client().as(ANNA), "hive"))
                    .isEqualTo(new Progress(
                            List.of("ant"),
                            new PuzzleHistory(0, List.of(new PuzzleAttempt("0a1b2c3d", false, 10, 900)))));
            assertThat(progress(second.client().as(ANNA), "dao")).isEqualTo(NONE);
            assertThat(progress(second.client().as(BORIS), "hive")).isEqualTo(NONE);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "go/puzzles/a   | {\"solved\":true,\"at\":1,\"puzzleRating\":900}  | 422 unknown-ruleset",
                "dao/puzzles/A! | {\"solved\":true,\"at\":1,\"puzzleRating\":900}  | 400 bad-request",
                "dao/puzzles/a  | {\"at\":1,\"puzzleRating\":900}                  | 400 bad-request",
                "dao/puzzles/a  | {\"solved\":true,\"at\":0,\"puzzleRating\":900}  | 422 out-of-range",
                "dao/puzzles/a  | {\"solved\":true,\"at\":1,\"puzzleRating\":9000} | 422 out-of-range",
            })
    void aBadAttemptIsRefusedWithItsCause(String path, String body, String verdict) {
        assertThat(client.as(ANNA)
                        .send("PUT", "/internal/progress/" + path, body)
                        .verdict())
                .isEqualTo(verdict);
        assertThat(progress(client.as(ANNA), "dao")).isEqualTo(NONE);
    }
}
