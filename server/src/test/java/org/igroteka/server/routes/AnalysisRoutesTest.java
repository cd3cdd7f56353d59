package org.igroteka.server.routes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.igroteka.server.Fixtures;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisRoutesTest extends ServerTest {
    private static final List<String> FOOLS_MATE = List.of("h2h3 h9h8 i1d6 h10h9 f2f3 a9a8 e1g3 a8a7 g3g9".split(" "));

    private TestSocket ask(String topic, String ruleset, List<String> actions) {
        TestSocket socket = client.socket("/internal/engine/" + topic);
        socket.send(Map.of("ruleset", ruleset, "actions", actions));
        return socket;
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive", "dao", "vasarely"})
    void threeLinesDeepen(String ruleset) {
        try (TestSocket socket = ask("lines", ruleset, List.of())) {
            JsonNode first = socket.next();
            JsonNode second = socket.next();
            assertThat(second.get("depth").asInt())
                    .isGreaterThan(first.get("depth").asInt());
            assertThat(second.get("lines"))
                    .extracting(line -> line.at("/moves/0/action").asText())
                    .hasSize(3)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void theEvaluationIsTheFirstSides() {
        try (TestSocket socket = client.socket("/internal/engine/lines")) {
            socket.send(Map.of("ruleset", "vasarely", "position", "5k4/10/10/3q6/10/10/10/10/10/5K4 b"));
            JsonNode best = socket.next().at("/lines/0");
            assertThat(best.get("evaluation").asText()).startsWith("-");
            assertThat(best.get("chance").asDouble()).isLessThan(0.2);
        }
    }

    @Test
    void aReviewSharesTheEngineWithASearchAndReportsEveryTurn() {
        List<JsonNode> steps = new ArrayList<>();
        try (TestSocket search = ask("lines", "hive", List.of());
                TestSocket review = ask("review", "vasarely", FOOLS_MATE)) {
            assertThat(search.next().has("lines")).isTrue();
            for (JsonNode message = review.next(); !message.has("done"); message = review.next()) {
                assertThat(message.get("index").asInt()).isEqualTo(steps.size());
                steps.add(message.get("step"));
            }
        }
        assertThat(steps).hasSameSizeAs(FOOLS_MATE);
        assertThat(steps.get(7).at("/cause/kind").asText()).isEqualTo("allows-win");
        assertThat(steps.get(7).at("/variations/0/steps/0/side").asText()).isEqualTo("second");
        assertThat(steps.get(8).get("chance").asDouble()).isEqualTo(1);
    }

    @Test
    void closingASocketEndsItsSearch() {
        // Left alone, so many searches would outlast the test's patience.
        List<TestSocket> sockets = Stream.generate(() -> ask("lines", "vasarely", List.of()))
                .limit(8)
                .toList();
        Fixtures.eventually("searches wait for the engine", () -> !queueIsEmpty());
        sockets.forEach(TestSocket::close);
        Fixtures.eventually("no search waits", this::queueIsEmpty);
    }

    private boolean queueIsEmpty() {
        return client.get("/metrics").text().contains("igroteka_engine_waiting 0.0");
    }

    @Test
    void aQuestionThatCannotBeAnsweredClosesTheSocket() {
        try (TestSocket illegal = ask("review", "vasarely", List.of("e2e8"));
                TestSocket over = ask("lines", "vasarely", FOOLS_MATE);
                TestSocket twice = ask("lines", "hive", List.of())) {
            twice.send(Map.of("ruleset", "hive"));
            assertThat(List.of(illegal.closeCode(), over.closeCode(), twice.closeCode()))
                    .containsExactly(4422, 4422, 4400);
        }
    }

    @Test
    void theBoardMayPlayOnPastARepetition() {
        Map<String, Object> line = Map.of(
                "ruleset",
                "vasarely",
                "actions",
                "d1c3 d10c8 c3d1 c8d10 ".repeat(2).concat("e2e4").split(" "));
        assertThat(client.post("/api/positions", line).verdict()).isEqualTo("422 game-over");
        assertThat(client.post("/internal/positions", line).ok().get("toAct").asText())
                .isEqualTo("second");
    }
}
