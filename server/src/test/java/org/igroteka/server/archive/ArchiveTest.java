package org.igroteka.server.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordReader;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.TestServer;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchiveTest {
    private static final String CLUB = """
            [White "Пётр"] [Black "Ann 100%"] [Date "2023.12.31"] [Result "1-0"]
            1. e4 {the centre} e7 2. d3 1-0

            [White "Ann 100%"] [Black "Петр"] [Date "30/01/2024"] [Result "1-0"]
            1. d3 e7 2. e4 a8 1-0

            [White "Bob"] [Black "ann 100%"] [Date "2024.??.??"] [Result "1/2-1/2"]
            1. e4 {a NUL, \0, which PostgreSQL cannot store} d7 1/2-1/2

            [White "Bob"] [Black "Bob"]
            1. e4 *

            Base;WhiteWins;White[2];wG1;bS1 wG1-
            """;

    private static List<PreparedGame> read(String records) throws IOException {
        RecordReader reader = new RecordReader(new StringReader(records), Fixtures.GAMES.games());
        List<PreparedGame> games = new ArrayList<>();
        for (Optional<AnnotatedGame> game = reader.next(); game.isPresent(); game = reader.next()) {
            games.add(PreparedGame.of(game.get(), Fixtures.GAMES));
        }
        return games;
    }

    private static String path(String route, String query) {
        return "/api/archive/" + route + "?"
                + URLEncoder.encode(query, StandardCharsets.UTF_8)
                        .replace("%3D", "=")
                        .replace("%26", "&");
    }

    private static String ids(Client client, String query) {
        return String.join(" ", client.get(path("games", query)).ok().findValuesAsText("id"));
    }

    private static List<String> explore(Client client, String query) {
        return client.get(path("explorer", query))
                .ok()
                .get("turns")
                .valueStream()
                .map(played -> played.get("label").asText() + " "
                        + played.get("games").valueStream().toList() + " " + played.get("score"))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void gamesAddedBesideAServerAreSearchedExploredAndRemoved(DatabaseKind kind, @TempDir Path folder)
            throws IOException {
        Location location = kind.create(folder);
        List<PreparedGame> club = read(CLUB);
        try (TestServer server = TestServer.start(location, Fixtures.ROOMY);
                Database database = Database.shared(location)) {
            ArchiveWriter writer = new ArchiveWriter(database);
            Client client = server.client();
            assertThat(writer.add(club.subList(0, 3), Map.of(7L, 3))).isEqualTo(3);
            assertThat(writer.add(read(CLUB + "\n" + CLUB), Map.of())).isEqualTo(2);
            assertThat(writer.knownFiles().gamesOf(7)).hasValue(3);

            assertThat(client.get("/api/archive").text())
                    .isEqualTo("{\"games\":{\"hive\":1,\"dao\":0,\"vasarely\":4}}");
            search(client);
            assertThat(explore(client, "ruleset=vasarely"))
                    .containsExactly("e4 [1, 0, 1, 1] 0.75", "d3 [1, 0, 0, 0] 1.0");
            assertThat(explore(client, "ruleset=vasarely&moves=e4;e7;d3")).containsExactly("a8 [1, 0, 0, 0] 0.0");
            assertThat(client.get("/api/archive/games/1/record").text()).contains("Пётр", "{ the centre }");

            writer.remove(1, club.get(0));
            writer.remove(4, club.get(3));
            assertThat(ids(client, "ruleset=vasarely&moves=e4")).isEqualTo("3");
            assertThat(explore(client, "ruleset=vasarely"))
                    .containsExactlyInAnyOrder("e4 [0, 0, 1, 0] 0.5", "d3 [1, 0, 0, 0] 1.0");
            assertThat(writer.knownFiles().gamesOf(7)).isEmpty();
            searchPopularPosition(client, writer, club.get(0));
        }
    }

    private static void search(Client client) {
        Map<String, String> expected = Map.ofEntries(
                Map.entry("player=", "2 3 1 5 4"),
                Map.entry("ruleset=hive:mlp", "5"),
                Map.entry("player= ПЕТР", "2 1"),
                Map.entry("player=петр&result=won", "1"),
                Map.entry("player=петр&result=lost", "2"),
                Map.entry("player=Ann 100%&opponent=bob", "3"),
                Map.entry("player=bob&result=unknown", "4"),
                Map.entry("player=' OR 1=1 --", ""),
                Map.entry("from=2024", "2 3"),
                Map.entry("to=2023-12", "1"),
                Map.entry("from=2023-12-31&to=30.01.2024&result=first", "2 1"),
                Map.entry("limit=2&after=3", "1 5"),
                Map.entry("ruleset=vasarely&moves=e4;e7;d3", "2 1"),
                Map.entry("ruleset=vasarely&moves=e4&player=bob&after=3", "4"),
                Map.entry("ruleset=vasarely&moves=a3", ""),
                Map.entry("ruleset=hive&position=bS@5,5 wG@5,6 w", "5"));
        expected.forEach(
                (query, ids) -> assertThat(ids(client, query)).as(query).isEqualTo(ids));
        assertThat(client.get(path("games", "ruleset=vasarely&moves=e4;e7;d3&limit=1"))
                        .text())
                .contains("\"reachedAfter\":3", "\"next\":2");
        assertThat(client.get(path("games", "player=%")).ok().get("similarPlayers"))
                .hasToString("[\"Ann 100%\"]");
        for (String query : List.of("from=2023-02-30", "to=01/02/2024", "result=won", "result=2-0", "moves=e4")) {
            assertThat(client.get(path("games", query)).verdict()).as(query).isEqualTo("400 bad-request");
        }
    }

    /** So many games reach it that they fill a shelf, and are found by a walk. */
    private static void searchPopularPosition(Client client, ArchiveWriter writer, PreparedGame game) {
        writer.add(
                IntStream.range(0, Shelves.GAMES)
                        .mapToObj(
                                copy -> new PreparedGame(copy, game.kind(), game.heading(), game.pgn(), game.visits()))
                        .toList(),
                Map.of());

        assertThat(ids(client, "ruleset=vasarely&moves=e4&limit=3")).isEqualTo("3 4101 4100");
        assertThat(ids(client, "ruleset=vasarely&moves=e4&player=петр&after=4097&limit=2"))
                .isEqualTo("4096 4095");
        assertThat(explore(client, "ruleset=vasarely&moves=e4"))
                .containsExactly("e7 [4096, 0, 0, 0] 0.0", "d7 [0, 0, 1, 0] 0.5");
    }
}
