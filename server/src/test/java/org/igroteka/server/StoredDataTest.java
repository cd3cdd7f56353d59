package org.igroteka.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordReader;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.testkit.TestData;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder holds a database and records as a release wrote them. Add folders, and never change one. */
class StoredDataTest {
    static List<Path> releases() throws IOException {
        try (Stream<Path> folders = Files.list(TestData.projectRoot().resolve("server/src/test/resources/releases"))) {
            return folders.sorted().toList();
        }
    }

    private static JsonNode expected(Path release) throws IOException {
        return new ObjectMapper().readTree(release.resolve("expected.json").toFile());
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsDatabaseOpensWhole(Path release, @TempDir Path folder) throws IOException {
        JsonNode expected = expected(release);
        Files.copy(release.resolve("games.sqlite"), folder.resolve("igroteka.db"));
        try (TestServer server = TestServer.start(folder)) {
            for (JsonNode stored : expected.get("games")) {
                assertResumes(
                        stored.get("game"),
                        server.client().bearing(stored.get("token").asText()));
            }
            Client player = server.client().as(expected.get("playerKey").asText());
            assertThat(player.get("/internal/games").ok().get("games")).hasSameSizeAs(expected.get("games"));
            assertThat(player.get("/internal/progress/hive").ok().get("lessons"))
                    .containsExactly(expected.get("finishedHiveLesson"));
            JsonNode analysis = player.get(
                            "/internal/analyses/" + expected.get("analysis").asText())
                    .ok();
            assertThat(analysis.get("pgn").asText())
                    .contains(expected.get("analysisComment").asText());
            assertThat(analysis.get("version").asInt()).isEqualTo(1);
            assertThat(player.get("/internal/analyses").ok().findValues("id")).contains(expected.get("analysis"));
        }
    }

    private static void assertResumes(JsonNode stored, Client seat) {
        String path = "/api/games/" + stored.get("id").asText();
        JsonNode game = seat.get(path).ok();
        stored.fieldNames()
                .forEachRemaining(field -> assertThat(game.get(field)).as(field).isEqualTo(stored.get(field)));
        if (game.get("outcome").isNull() && !game.get("actions").isEmpty()) {
            var action = Map.of(
                    "index",
                    game.get("actions").size(),
                    "action",
                    game.get("legal").get(0).asText());
            assertThat(seat.post(path + "/actions", action).status()).isEqualTo(200);
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsRecordsOpenWhole(Path release) throws IOException {
        try (InputStream in = Files.newInputStream(release.resolve("games.pgn"))) {
            RecordReader reader = new RecordReader(in, List.of(Hive.game(), Dao.game(), Vasarely.game()));
            for (JsonNode stored : expected(release).findValues("game")) {
                AnnotatedGame read = reader.next().orElseThrow();
                assertThat(read.start().ruleset().id())
                        .isEqualTo(stored.get("ruleset").asText());
                assertThat(read.replay().actions())
                        .map(Action::notation)
                        .containsExactlyElementsOf(stored.get("actions")
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList());
                assertThat(read.outcome().map(end -> end.reason().code()).orElse(""))
                        .isEqualTo(stored.at("/outcome/reason").asText());
            }
            assertThat(reader.next()).isEmpty();
        }
    }
}
