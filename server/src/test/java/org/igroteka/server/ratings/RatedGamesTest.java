package org.igroteka.server.ratings;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.server.TestSocket;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Rated games, challenges and the lists that show them, on both databases. On PostgreSQL two nodes share the work. */
class RatedGamesTest {
    @Nested
    class OnSqlite extends Scenarios {
        OnSqlite() {
            super(DatabaseKind.SQLITE);
        }
    }

    @Nested
    class OnPostgres extends Scenarios {
        OnPostgres() {
            super(DatabaseKind.POSTGRES);
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Scenarios {
        private final DatabaseKind kind;
        private final List<TestServer> nodes = new ArrayList<>();
        private Location location;
        private Client client;
        private int accounts;

        private record Member(String name, Client client) {}

        private record Seats(TestSeat first, TestSeat second) {}

        Scenarios(DatabaseKind kind) {
            this.kind = kind;
        }

        @BeforeAll
        void start(@TempDir Path folder) {
            location = kind.create(folder);
            for (int i = 0; i < (kind == DatabaseKind.POSTGRES ? 2 : 1); i++) {
                nodes.add(TestServer.start(location, Fixtures.ROOMY));
            }
            client = node(0);
        }

        @AfterAll
        void stop() {
            nodes.forEach(TestServer::close);
        }

        private Client node(int number) {
            return nodes.get(number % nodes.size()).client();
        }

        private Member member() {
            String name = "Member" + ++accounts;
            return new Member(name, node(accounts).signUp(name));
        }

        private static Seats rated(Member first, Member second) {
            TestSeat host = first.client().create("vasarely", "friend", "rated", true, "challenge", second.name());
            return new Seats(host, second.client().join(host));
        }

        private JsonNode rating(Member member) {
            return client.get("/api/players/" + member.name()).ok().at("/ratings/vasarely");
        }

        private static List<String> awaiting(Member member) {
            return member.client().get("/api/awaiting").ok().findValuesAsText("reason");
        }

        private List<String> live() {
            return client.get("/api/lobby").ok().get("live").findValuesAsText("id");
        }

        @Test
        void aRatedGameCountsOnceAndItsRematchCountsToo() {
            Member ann = member();
            Member bob = member();
            Seats game = rated(ann, bob);
            game.first().play("e2e4");
            assertThat(game.first().offer("take-back", "make").verdict()).isEqualTo("409 no-take-backs");
            assertThat(live()).contains(game.first().id());

            Fixtures.race(6, i -> game.second().via(node(i)).resign().ok());
            assertThat(rating(ann))
                    .hasToString("{\"rating\":1662.31,\"deviation\":290.32,\"games\":1,\"provisional\":true}");
            assertThat(client.get("/api/players/" + ann.name())
                            .ok()
                            .at("/ratings/hive/games")
                            .asInt(-1))
                    .isZero();
            assertThat(client.get(game.first().path("/ratings"))
                            .ok()
                            .at("/second/change")
                            .asDouble())
                    .isEqualTo(-162.31);
            assertThat(client.get(game.first().path("/record")).text())
                    .contains("[Event \"Rated game\"]", "[White \"" + ann.name() + "\"]");
            assertThat(live()).doesNotContain(game.first().id());

            game.first().offer("rematch", "make").ok();
            String rematch =
                    game.second().offer("rematch", "accept").ok().get("rematch").asText();
            assertThat(live()).contains(rematch);
            assertThat(rating(ann).get("games").asInt()).isEqualTo(1);
            ann.client().post("/api/games/" + rematch + "/resign").ok();
            JsonNode history =
                    client.get("/api/players/" + bob.name() + "/games?limit=1").ok();
            assertThat(history.at("/games/0/id").asText()).isEqualTo(rematch);
            assertThat(history.at("/games/0/opponent/name").asText()).isEqualTo(ann.name());
            assertThat(history.get("next").asInt()).isEqualTo(1);
            assertThat(client.get("/api/players/" + bob.name() + "/ratings/vasarely")
                            .ok()
                            .findValuesAsText("rating"))
                    .containsExactly(
                            "1500.0", "1337.69", rating(bob).get("rating").asText());
            assertThat(client.get("/api/leaders/vasarely").ok().findValuesAsText("name"))
                    .containsSubsequence(bob.name(), ann.name());
        }

        @Test
        void aFallenFlagCountsAndAnAbortedOrCasualGameDoesNot() {
            Member ann = member();
            Member bob = member();
            rated(ann, bob).first().abort().ok();
            bob.client()
                    .join(ann.client().create("vasarely", "friend", "challenge", bob.name()))
                    .resign()
                    .ok();
            assertThat(rating(ann).get("games").asInt()).isZero();
            assertThat(client.get("/api/players/" + ann.name() + "/games").ok().get("games"))
                    .hasSize(1);

            TestSeat host =
                    ann.client().create("vasarely", "friend", "rated", true, "clock", Map.of("initialSeconds", 1));
            TestSeat guest = bob.client().join(host);
            host.play("e2e4");
            guest.play(guest.game().at("/legal/0").asText());
            Fixtures.eventually(
                    "the flag has counted", () -> rating(bob).get("games").asInt() > 0);
            assertThat(rating(bob).get("rating").asDouble()).isEqualTo(1662.31);
        }

        @Test
        void gamesThatEndAtOnceAllCountAndARebuildAgrees() {
            List<Member> members = List.of(member(), member(), member());
            List<Seats> games = IntStream.range(0, 12)
                    .mapToObj(i -> rated(members.get(i % 3), members.get((i + 1 + i / 6) % 3)))
                    .toList();
            Fixtures.race(
                    games.size(),
                    i -> (i % 5 < 2 ? games.get(i).first() : games.get(i).second())
                            .via(node(i))
                            .resign()
                            .ok());
            Supplier<List<JsonNode>> shown = () -> members.stream()
                    .flatMap(member -> Stream.of(
                            rating(member),
                            client.get("/api/players/" + member.name() + "/games")
                                    .ok()))
                    .toList();
            List<JsonNode> before = shown.get();
            assertThat(members)
                    .allSatisfy(member ->
                            assertThat(rating(member).get("games").asInt()).isEqualTo(8));

            nodes.forEach(TestServer::close);
            try (Database database = new Database(location)) {
                database.write(
                        "spoil",
                        handle -> handle.execute("DELETE FROM ratings")
                                + handle.execute("UPDATE results SET rating = 0, rating_change = 0"));
                assertThat(RatingRebuild.run(database)).isGreaterThanOrEqualTo(games.size());
            }
            nodes.replaceAll(stopped -> TestServer.start(location, Fixtures.ROOMY));
            client = node(0);
            assertThat(shown.get()).isEqualTo(before);
        }

        @Test
        void onlyTwoAccountsFromTheStandardStartPlayRated() {
            Member ann = member();
            Map<String, Object> friend = Map.of("ruleset", "vasarely", "opponent", "friend", "rated", true);
            assertThat(client.post("/api/games", friend).verdict()).isEqualTo("403 no-account");
            TestSeat host = ann.client().create("vasarely", "friend", "rated", true);
            for (Map<String, Object> change : List.<Map<String, Object>>of(
                    Map.of("opponent", "computer"),
                    Map.of("opponent", "self"),
                    Map.of("position", host.game().at("/view/position").asText()))) {
                Map<String, Object> body = new HashMap<>(friend);
                body.putAll(change);
                assertThat(ann.client().post("/api/games", body).verdict()).isEqualTo("422 cannot-be-rated");
            }
            Map<String, String> invite = Map.of("invite", host.invite());
            assertThat(client.post(host.path("/join"), invite).verdict()).isEqualTo("403 no-account");
            assertThat(ann.client()
                            .bearing("another")
                            .post(host.path("/join"), invite)
                            .verdict())
                    .isEqualTo("409 own-invite");
        }

        @Test
        void aChallengeIsForOneAccountToAcceptOrDecline() {
            Member ann = member();
            Member bob = member();
            Supplier<TestSeat> challenge = () -> ann.client()
                    .create(
                            "hive",
                            "friend",
                            "challenge",
                            bob.name().toUpperCase(Locale.ROOT),
                            "clock",
                            Map.of("daysPerTurn", 14));
            TestSeat declined = challenge.get();
            assertThat(awaiting(bob)).containsExactly("challenged");
            for (Client stranger : List.of(client, member().client())) {
                assertThat(stranger.post(declined.path("/join"), Map.of("invite", declined.invite()))
                                .verdict())
                        .isEqualTo("403 not-challenged");
                assertThat(stranger.post(declined.path("/decline"), Map.of()).verdict())
                        .isEqualTo("403 not-challenged");
            }
            try (TestSocket page = declined.watch()) {
                bob.client()
                        .post(declined.path("/decline"), Map.of("reason", "clock"))
                        .ok();
                assertThat(page.next().at("/game/challenge/declined").asText()).isEqualTo("clock");
            }
            assertThat(declined.outcome()).isEqualTo("null aborted");
            TestSeat withdrawn = challenge.get();
            withdrawn.abort().ok();
            assertThat(bob.client().post(withdrawn.path("/join"), Map.of()).verdict())
                    .isEqualTo("409 game-over");
            assertThat(awaiting(bob)).isEmpty();

            TestSeat accepted = challenge.get();
            bob.client().post(accepted.path("/join"), Map.of()).ok();
            assertThat(awaiting(ann)).containsExactly("your-turn");
            assertThat(accepted.game().at("/clock/millis/first").asLong())
                    .isEqualTo(Duration.ofDays(14).toMillis());
        }

        @Test
        void aGuestCannotPassForAnAccountAndPrivateGamesStayUnlisted() {
            Member ann = member();
            TestSeat host = ann.client().create("hive", "friend", "name", "Typed");
            String lookAlike = ann.name().replace('e', 'е') + ".";
            client.post(host.path("/join"), Map.of("invite", host.invite(), "name", lookAlike))
                    .ok();
            JsonNode players = host.game().get("players");
            assertThat(players.findValuesAsText("name")).containsExactly(ann.name(), lookAlike + " (guest)");
            assertThat(players.findValuesAsText("account")).containsExactly("true", "false");
            assertThat(ann.client().get("/internal/games").ok().at("/games/0/players"))
                    .isEqualTo(players);
            assertThat(live()).doesNotContain(host.id());

            ann.client().post("/api/account/deletion", Map.of("password", Client.PASSWORD));
            assertThat(host.game().at("/players/first/name").isNull()).isTrue();
        }

        @Test
        void aClockIsLiveOrByCorrespondence() {
            for (Map<String, Integer> clock : List.<Map<String, Integer>>of(
                    Map.of("daysPerTurn", 0),
                    Map.of("daysPerTurn", 15),
                    Map.of("daysPerTurn", 1, "initialSeconds", 60),
                    Map.of())) {
                assertThat(client.post("/api/games", Map.of("ruleset", "dao", "opponent", "friend", "clock", clock))
                                .verdict())
                        .isEqualTo("422 out-of-range");
            }
        }
    }
}
