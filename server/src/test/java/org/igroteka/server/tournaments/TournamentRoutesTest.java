package org.igroteka.server.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.Reply;
import org.igroteka.server.TestServer;
import org.igroteka.server.accounts.Administration;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** On PostgreSQL the organiser's requests go to one node, and the players' to another. */
@ParameterizedClass
@EnumSource(DatabaseKind.class)
class TournamentRoutesTest {
    private static final Map<String, Object> NOTHING = Map.of();
    private static final AtomicInteger ACCOUNTS = new AtomicInteger();
    private static final List<TestServer> NODES = new ArrayList<>();

    private static Location database;

    @Parameter
    DatabaseKind kind;

    private final Map<String, Client> players = new LinkedHashMap<>();
    private Client organiser;
    private String path;

    @BeforeParameterizedClassInvocation
    static void startNodes(DatabaseKind kind, @TempDir Path folder) {
        database = kind.create(folder);
        for (int i = 0; i < (kind == DatabaseKind.POSTGRES ? 2 : 1); i++) {
            NODES.add(TestServer.start(database, Fixtures.ROOMY));
        }
    }

    @AfterParameterizedClassInvocation
    static void stopNodes() {
        NODES.forEach(TestServer::close);
        NODES.clear();
    }

    private static Client node(int number) {
        return NODES.get(number % NODES.size()).client();
    }

    /** Makes a Swiss of three rounds, with more fields given as names and values, and enters some accounts. */
    private void create(int accounts, Object... more) {
        Map<String, Object> body =
                new HashMap<>(Map.of("name", "Кубок \"Зима\"", "ruleset", "vasarely", "system", "swiss", "rounds", 3));
        for (int i = 0; i < more.length; i += 2) {
            body.put((String) more[i], more[i + 1]);
        }
        organiser = node(0).signUp("host" + ACCOUNTS.incrementAndGet());
        Reply created = organiser.post("/api/tournaments", body);
        assertThat(created.status()).as(created.text()).isEqualTo(201);
        path = "/api/tournaments/" + created.json().get("id").asText();
        for (int i = 0; i < accounts; i++) {
            String name = "player" + ACCOUNTS.incrementAndGet();
            players.put(name, node(1).signUp(name));
            assertThat(players.get(name).post(path + "/join", NOTHING).status()).isEqualTo(200);
        }
    }

    private JsonNode read() {
        return node(1).get(path).ok();
    }

    private JsonNode pair() {
        JsonNode rounds = organiser.post(path + "/rounds", NOTHING).ok().get("rounds");
        return rounds.get(rounds.size() - 1);
    }

    private Reply inGame(JsonNode pairing, String side, String tail, Object body) {
        return players.get(pairing.get(side).asText())
                .post("/api/games/" + pairing.get("game").asText() + tail, body);
    }

    private void open(JsonNode pairing) {
        inGame(pairing, "first", "/actions", Map.of("index", 0, "action", "e2e4"))
                .ok();
    }

    private void winAsFirst(JsonNode pairing) {
        open(pairing);
        inGame(pairing, "second", "/actions", Map.of("index", 1, "action", "d9d7"))
                .ok();
        inGame(pairing, "second", "/resign", null).ok();
    }

    private List<String> column(JsonNode rows, String field) {
        return rows.valueStream().map(row -> row.get(field).asText()).toList();
    }

    @Test
    void aRatedSwissIsPlayedToItsEnd() {
        create(5, "rated", true, "clock", Map.of("daysPerTurn", 3), "listed", true);
        assertThat(players.values()
                        .iterator()
                        .next()
                        .post(path + "/rounds", NOTHING)
                        .verdict())
                .isEqualTo("403 not-organiser");
        for (int round = 1; round <= 3; round++) {
            JsonNode pairings = pair();
            assertThat(pairings.get(2).get("second").isNull()
                            && pairings.get(2).get("game").isNull())
                    .isTrue();
            winAsFirst(pairings.get(0));
            assertThat(organiser.post(path + "/rounds", NOTHING).verdict())
                    .isEqualTo(round < 3 ? "409 round-unfinished" : "409 tournament-over");
            assertThat(organiser
                            .get("/api/tournaments")
                            .ok()
                            .at("/mine/0/status")
                            .asText())
                    .isEqualTo("playing");
            winAsFirst(pairings.get(1));
        }

        JsonNode end = read();
        assertThat(end.get("status").asText()).isEqualTo("finished");
        assertThat(node(1).get("/api/tournaments").ok().at("/listed/0/status").asText())
                .isEqualTo("finished");
        assertThat(end.get("standings")
                        .valueStream()
                        .mapToDouble(line -> line.get("points").asDouble())
                        .sum())
                .isEqualTo(9);
        assertThat(players.keySet().stream()
                        .mapToInt(name -> node(0).get("/api/players/" + name)
                                .ok()
                                .at("/ratings/vasarely/games")
                                .asInt())
                        .sum())
                .isEqualTo(12);
        assertThat(node(0).get(path.replace("/api/", "/internal/") + "/revision")
                        .ok()
                        .get("revision"))
                .isEqualTo(end.get("revision"));
        assertThat(node(0).get(path + "/record?round=2").text())
                .contains("[Event \"Кубок \\\"Зима\\\"\"]", "[Round \"2.1\"]", "[Round \"2.2\"]", "[Result \"1-0\"]")
                .doesNotContain("[Round \"1.");
        assertThat(node(0).get(path + "/standings").text().lines()).hasSize(6);
    }

    @Test
    void racingRequestsLoseNoEntryAndPairOneRound() {
        create(0);
        List<Client> racers = Fixtures.race(8, i -> node(i).signUp("racer" + ACCOUNTS.incrementAndGet()));
        Fixtures.race(16, i -> racers.get(i / 2).post(path + "/join", NOTHING).ok());
        assertThat(read().get("standings")).hasSize(8);

        IntFunction<Client> tab = i -> new Client(node(i).port(), organiser.headers());
        assertThat(Fixtures.race(
                        6, i -> tab.apply(i).post(path + "/rounds", NOTHING).verdict()))
                .containsOnly("201", "409 round-unfinished")
                .containsOnlyOnce("201");
        organiser.post(path + "/no-shows", Map.of("round", 1)).ok();
        racers.forEach(racer -> racer.post(path + "/join", NOTHING).ok());
        List<JsonNode> replies = Fixtures.race(
                6,
                i -> tab.apply(i)
                        .post(path + "/rounds", Map.of("round", 2))
                        .ok()
                        .get("rounds"));

        assertThat(replies).containsOnly(read().get("rounds")).allMatch(rounds -> rounds.size() == 2);
        assertThat(racers)
                .allSatisfy(
                        racer -> assertThat(racer.get("/internal/games").ok().get("games"))
                                .hasSize(2));
    }

    @Test
    void gamesThatNeverBeginDoNotHoldUpTheRound() {
        create(6, "rated", true);
        JsonNode round = pair();
        open(round.get(1));
        open(round.get(2));
        inGame(round.get(2), "second", "/actions", Map.of("index", 1, "action", "d9d7"))
                .ok();
        assertThat(inGame(round.get(0), "second", "/abort", null).status()).isEqualTo(409);

        JsonNode ruled = organiser.post(path + "/no-shows", Map.of("round", 1)).ok();
        assertThat(column(ruled.at("/rounds/0"), "result"))
                .containsExactly("second-wins-by-forfeit", "first-wins-by-forfeit", "null");
        assertThat(inGame(round.get(0), "first", "/actions", Map.of("index", 0, "action", "e2e4"))
                        .verdict())
                .isEqualTo("409 game-over");

        organiser
                .post(path + "/results", Map.of("round", 1, "board", 3, "result", "draw"))
                .ok();
        assertThat(pair()).as("the two no-shows are left out").hasSize(2);
        assertThat(node(0).get("/api/players/" + round.at("/2/first").asText())
                        .ok()
                        .at("/ratings/vasarely/games")
                        .asInt())
                .isZero();
        assertThat(node(0).get(path + "/record?round=1").text())
                .contains("[Result \"0-1\"]", "[Result \"1/2-1/2\"]", "[Ruling \"draw\"]");
    }

    @Test
    void namesWithNoAccountPlayOnRealBoards() {
        create(1, "system", "round-robin", "gamesPerPairing", 2);
        organiser.post(path + "/names", Map.of("names", List.of("=Анна"))).ok();
        assertThat(column(pair(), "game")).containsExactly("null", "null");
        organiser
                .post(path + "/results", Map.of("round", 1, "board", 1, "result", "draw"))
                .ok();
        organiser
                .post(path + "/results", Map.of("round", 1, "board", 2, "result", "draw"))
                .ok();
        organiser
                .post(path + "/results", Map.of("round", 1, "board", 2, "result", "first-wins", "replaces", "draw"))
                .ok();

        assertThat(read().get("status").asText()).isEqualTo("finished");
        assertThat(node(1).get(path + "/standings?separator=semicolon").text())
                .contains("\"'=Анна\";1;2;guest;1,5;0,5;0,75;1b½ 1w1\r\n");
    }

    @Test
    void aTournamentOutlastsItsAccounts() {
        create(4);
        JsonNode round = pair();
        winAsFirst(round.get(0));
        winAsFirst(round.get(1));
        String winner = round.at("/0/first").asText();
        assertThat(players.get(winner).get("/api/account/export").ok().get("tournaments"))
                .hasSize(1);
        players.get(round.at("/0/second").asText())
                .send("DELETE", "/internal/games/" + round.at("/0/game").asText(), null);
        players.get(winner).post("/api/account/deletion", Map.of("password", Client.PASSWORD));
        try (Administration admin = new Administration(database)) {
            admin.rename(round.at("/1/first").asText(), "renamed");
            admin.setBanned(round.at("/1/second").asText(), true);
        }

        JsonNode next = pair();
        assertThat(next).hasSize(1);
        assertThat(List.of(next.at("/0/first").asText(), next.at("/0/second").asText()))
                .containsExactlyInAnyOrder("renamed", round.at("/0/second").asText());
        organiser.post("/api/account/deletion", Map.of("password", Client.PASSWORD));

        JsonNode left = read();
        assertThat(left.toString()).doesNotContain('"' + winner + '"');
        assertThat(left.at("/rounds/0/0/first").asText()).startsWith("Deleted account");
        assertThat(left.get("status").asText()).isEqualTo("finished");
        assertThat(node(0).get(path + "/record").text()).contains("[White \"Deleted account", "[White \"renamed\"]");
    }

    @Test
    void theWallGivesSeveralBoardsAtOnce() {
        create(4, "clock", Map.of("initialSeconds", 300));
        JsonNode round = pair();
        open(round.get(1));
        JsonNode wall = node(0).get("/internal/wall?games=" + String.join(",", column(round, "game")))
                .ok()
                .get("games");
        assertThat(wall.valueStream().map(game -> game.at("/position/toAct").asText()))
                .containsExactly("first", "second");
        assertThat(wall.at("/0/clock/millis/first").asInt()).isEqualTo(300_000);
    }
}
