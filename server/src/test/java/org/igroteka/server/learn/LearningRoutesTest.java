package org.igroteka.server.learn;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestServer;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LearningRoutesTest extends ServerTest {
    private static final String ANNA = "a".repeat(22);
    private static final String BORIS = "b".repeat(22);

    private static final String WIN_IN_THREE = Puzzle.shippedWith(Fixtures.GAMES.game("vasarely")).stream()
            .filter(puzzle -> puzzle.turns() == 3)
            .map(puzzle -> "/internal/puzzles/vasarely/" + puzzle.id())
            .findFirst()
            .orElseThrow();

    @ParameterizedTest
    @EnumSource(DatabaseKind.class)
    void progressBelongsToItsPlayerAndOutlivesTheServer(DatabaseKind kind, @TempDir Path folder) {
        Location database = kind.create(folder);
        try (TestServer first = TestServer.start(database, Fixtures.ROOMY)) {
            Client anna = first.client().as(ANNA);
            for (boolean solved : List.of(false, true)) {
                assertThat(anna.send("PUT", "/internal/lessons/hive/ant/finished", null)
                                .status())
                        .isEqualTo(204);
                anna.send("PUT", WIN_IN_THREE + "/result", Map.of("solved", solved))
                        .ok();
            }
        }
        try (TestServer second = TestServer.start(database, Fixtures.ROOMY)) {
            Client anna = second.client().as(ANNA);
            Client boris = second.client().as(BORIS);
            assertThat(finished(anna, "hive")).containsExactly("ant");
            assertThat(finished(anna, "dao")).isEmpty();
            assertThat(finished(boris, "hive")).isEmpty();
            assertThat(anna.get(WIN_IN_THREE).ok().at("/player/solved").asInt()).isZero();
            assertThat(anna.get(WIN_IN_THREE).ok().at("/player/rating").asInt()).isLessThan(Standing.FIRST_RATING);
            assertThat(boris.get(WIN_IN_THREE).ok().at("/player/rating").asInt())
                    .isEqualTo(Standing.FIRST_RATING);
        }
    }

    private static List<String> finished(Client player, String game) {
        return player.get("/internal/lessons/" + game)
                .ok()
                .get("lessons")
                .valueStream()
                .filter(lesson -> lesson.get("finished").asBoolean())
                .map(lesson -> lesson.get("id").asText())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "vasarely/hexagon | 1 | e5d5  | 422 hexagon-move",
                "vasarely/hexagon | 2 | e5f6  | 422 out-of-range",
                "vasarely/castle  | 0 | e5f6  | 404 not-found",
                "go/ko            | 0 | e5f6  | 422 unknown-ruleset",
                "dao/riders       | 0 | e5-d5 | 400 bad-request",
            })
    void aBadTryIsRefusedWithItsCause(String lesson, int step, String turn, String verdict) {
        assertThat(client.post("/internal/lessons/" + lesson + "/tries", Map.of("step", step, "turn", turn))
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aPuzzleIsDefendedUntilItIsWon() {
        List<String> solution = Fixtures.strings(
                client.post(WIN_IN_THREE + "/solution", Map.of()).ok().get("turns"));
        for (int played = 0; played < solution.size(); played += 2) {
            JsonNode verdict = client.post(
                            WIN_IN_THREE + "/tries",
                            Map.of("line", solution.subList(0, played), "turn", solution.get(played)))
                    .ok();
            assertThat(verdict.get("right").asBoolean()).isTrue();
            assertThat(verdict.get("answer").isNull()).isEqualTo(played == solution.size() - 1);
        }
        for (List<String> line : List.of(solution.subList(0, 1), solution)) {
            assertThat(client.post(WIN_IN_THREE + "/hint", Map.of("line", line)).verdict())
                    .isEqualTo("400 bad-request");
        }
    }
}
