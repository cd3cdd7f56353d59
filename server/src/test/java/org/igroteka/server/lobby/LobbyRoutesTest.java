package org.igroteka.server.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.igroteka.server.Client;
import org.igroteka.server.Fixtures;
import org.igroteka.server.Reply;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestSocket;
import org.igroteka.server.base.Secrets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LobbyRoutesTest extends ServerTest {
    private Client ann;
    private Client bob;

    @BeforeEach
    void makeKeys() {
        ann = client.as(Secrets.newSecret());
        bob = client.as(Secrets.newSecret());
    }

    private static String internal(TestSeat seat, String tail) {
        return "/internal/games/" + seat.id() + tail;
    }

    private static String invitation(Client caller, TestSeat host) {
        return caller.post(host.path("/invitation"), Map.of("invite", host.invite()))
                .ok()
                .get("status")
                .asText();
    }

    private static List<String> listed(Client caller, String path) {
        return caller.get(path).ok().findValuesAsText("id");
    }

    @Test
    void onlyAcceptingTakesTheSeat() {
        TestSeat host = ann.create("hive", "friend", "side", "second");
        Map<String, String> invite = Map.of("invite", host.invite());
        assertThat(invitation(ann, host)).isEqualTo("mine");
        assertThat(invitation(bob, host)).isEqualTo("open");
        assertThat(bob.post(host.path("/invitation"), Map.of()).verdict()).isEqualTo("403 wrong-invite");
        assertThat(ann.post(host.path("/join"), invite).verdict()).isEqualTo("409 own-invite");
        assertThat(host.game().get("status").asText()).isEqualTo("waiting");

        assertThat(bob.post(host.path("/join"), invite).ok().get("side").asText())
                .isEqualTo("first");
        assertThat(invitation(client, host)).isEqualTo("taken");
        assertThat(client.post(host.path("/join"), invite).verdict()).isEqualTo("409 seat-taken");
    }

    @Test
    void aJoinCanBeRetriedWithEitherKey() {
        for (Client joiner : List.of(bob, client.with("Idempotency-Key", Secrets.newSecret()))) {
            TestSeat host = ann.create("dao", "friend");
            assertThat(joiner.join(host).token()).isEqualTo(joiner.join(host).token());
            assertThat(client.with("Idempotency-Key", "other")
                            .post(host.path("/join"), Map.of("invite", host.invite()))
                            .status())
                    .isEqualTo(409);
            assertThat(host.game().get("version").asInt()).isOne();
        }
    }

    @Test
    void thePlayerKeyCarriesAGameToAnotherDevice() {
        TestSeat host = ann.create("vasarely", "friend");
        assertThat(ann.get(internal(host, "")).ok().get("invite").asText()).isEqualTo(host.invite());
        assertThat(bob.get(internal(host, "")).ok().get("invite").isNull()).isTrue();
        client.join(host);
        Map<String, Object> action = Map.of("index", 0, "action", "d1e3");
        assertThat(bob.post(host.path("/actions"), action).verdict()).isEqualTo("403 wrong-token");
        assertThat(ann.bearing("wrong").post(host.path("/actions"), action).verdict())
                .isEqualTo("403 wrong-token");
        ann.post(host.path("/actions"), action).ok();
        JsonNode page = ann.get(internal(host, "")).ok();
        assertThat(Fixtures.strings(page.get("mine"))).containsExactly("first");
        assertThat(page.get("turns")).hasToString("[{\"side\":\"first\",\"label\":\"Ne3\",\"actions\":1}]");
    }

    @Test
    void anOpenChallengeIsListedUntilItIsTaken() {
        TestSeat open = ann.create("hive", "friend", "open", true);
        TestSeat closed = ann.create("hive", "friend");
        assertThat(listed(bob, "/api/lobby")).contains(open.id()).doesNotContain(closed.id());
        assertThat(bob.post(closed.path("/join"), Map.of()).verdict()).isEqualTo("403 wrong-invite");
        bob.post(open.path("/join"), Map.of("name", "Bob")).ok();
        JsonNode lobby = bob.get("/api/lobby").ok();
        assertThat(lobby.get("challenges").findValuesAsText("id")).doesNotContain(open.id());
        assertThat(lobby.get("live").findValuesAsText("name")).contains("Bob");
    }

    @Test
    void aChallengeSaysWhetherItsHostIsThere() {
        TestSeat host = ann.create("hive", "friend", "open", true);
        BooleanSupplier present = () -> bob.get("/api/lobby")
                .ok()
                .get("challenges")
                .valueStream()
                .anyMatch(challenge -> challenge.get("id").asText().equals(host.id())
                        && challenge.get("hostPresent").asBoolean());
        assertThat(present.getAsBoolean()).isFalse();
        try (TestSocket page = host.watch()) {
            page.send(Map.of("type", "hello", "token", host.token()));
            Fixtures.eventually("the host is shown as present", present);
        }
    }

    private static List<String> awaiting(Client player) {
        return player.get("/api/awaiting").ok().findValuesAsText("reason");
    }

    @Test
    void aPlayerElsewhereLearnsOfTheirTurnAndOfARematch() {
        ann.create("hive", "self");
        TestSeat host = ann.create("vasarely", "friend", "side", "second");
        TestSeat guest = bob.join(host);
        assertThat(awaiting(ann)).isEmpty();
        guest.play("e2e4");
        assertThat(awaiting(ann)).containsExactly("your-turn");
        assertThat(awaiting(bob)).isEmpty();
        guest.abort().ok();
        assertThat(awaiting(ann)).isEmpty();
        guest.offer("rematch", "make").ok();
        assertThat(awaiting(ann)).containsExactly("rematch-offered");
        String rematch = host.offer("rematch", "accept").ok().get("rematch").asText();
        assertThat(listed(ann, "/api/awaiting")).containsExactly(rematch);
    }

    @Test
    void playingAgainLeavesTheOldGamesDateAndIsForgottenOnceDeleted() {
        TestSeat old = ann.create("hive", "self");
        old.resign().ok();
        JsonNode date = ann.get("/internal/games").ok().at("/games/0/updatedAt");
        String rematch = old.offer("rematch", "make").ok().get("rematch").asText();
        ann.send("DELETE", "/internal/games/" + rematch, null);
        assertThat(ann.get("/internal/games").ok().findValues("updatedAt")).containsExactly(date);
        assertThat(old.game().get("rematch").isNull()).isTrue();
        String another = old.offer("rematch", "make").ok().get("rematch").asText();
        assertThat(listed(ann, "/internal/games")).containsExactly(another, old.id());
    }

    @Test
    void aJoinedKeyActsForTheOtherKeysGames() {
        TestSeat seat = ann.create("vasarely", "self");
        bob.post("/internal/player/join", Map.of("key", ann.headers().get("Igroteka-Player")))
                .ok();
        assertThat(listed(bob, "/internal/games")).containsExactly(seat.id());
        bob.post(seat.path("/actions"), Map.of("index", 0, "action", "e2e4")).ok();
        bob.send("DELETE", internal(seat, ""), null);
        assertThat(listed(ann, "/internal/games")).isEmpty();
    }

    @Test
    void myGamesArePagedWithTheFinishedLast() {
        TestSeat live = ann.create("dao", "self");
        TestSeat finished = ann.create("dao", "self");
        finished.resign().ok();
        JsonNode page = ann.get("/internal/games?limit=1").ok();
        assertThat(page.at("/games/0/id").asText()).isEqualTo(live.id());
        assertThat(page.at("/games/0/myTurn").asBoolean()).isTrue();
        assertThat(listed(ann, "/internal/games?offset=" + page.get("next"))).containsExactly(finished.id());
        assertThat(listed(bob, "/internal/games")).isEmpty();
        assertThat(client.get("/internal/games").verdict()).isEqualTo("401 no-token");
    }

    @Test
    void aSharedGameIsDeletedWhenBothHaveLetItGo() {
        TestSeat host = ann.create("hive", "friend");
        TestSeat guest = bob.join(host);
        assertThat(client.as(Secrets.newSecret())
                        .send("DELETE", internal(host, ""), null)
                        .status())
                .isEqualTo(403);
        assertThat(ann.send("DELETE", internal(host, ""), null).verdict()).isEqualTo("409 game-live");
        guest.resign().ok();
        assertThat(ann.send("DELETE", internal(host, ""), null).status()).isEqualTo(204);
        assertThat(listed(ann, "/internal/games")).isEmpty();
        assertThat(listed(bob, "/internal/games")).containsExactly(host.id());
        try (TestSocket socket = guest.watch()) {
            bob.send("DELETE", internal(host, ""), null);
            assertThat(socket.closeCode()).isEqualTo(4404);
        }
        assertThat(client.get(host.path("")).status()).isEqualTo(404);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                                                | 400 bad-request     | 'ruleset' is missing
            null                                                              | 400 bad-request     | JSON object
            []                                                                | 400 bad-request     | JSON object
            {"ruleset":"dao",                                                 | 400 bad-request     | line 1, column
            {"ruleset":"dao","opponent":"self"}{}                             | 400 bad-request     | one JSON object
            {"ruleset":"dao","opponent":"cat"}                                | 400 bad-request     | 'opponent'
            {"ruleset":"dao","opponent":"self","colck":{}}                    | 400 bad-request     | no field 'colck'
            {"ruleset":7,"opponent":"self"}                                   | 400 bad-request     | 'ruleset'
            {"ruleset":"dao","opponent":"computer","level":2.5}               | 400 bad-request     | 'level'
            {"ruleset":"dao","opponent":"computer","level":99999999999}       | 400 bad-request     | 'level'
            {"ruleset":"dao","opponent":"computer","level":9}                 | 422 out-of-range    | from 1 to 8
            {"ruleset":"dao","opponent":"computer","thinkSeconds":5}          | 422 out-of-range    | at level 8
            {"ruleset":"dao","opponent":"computer","level":8,"thinkSeconds":61} | 422 out-of-range  | from 1 to 60
            {"ruleset":"dao","opponent":"self","clock":{"initialSeconds":0}}  | 422 out-of-range    | clock.initialSeconds
            {"ruleset":"go","opponent":"self"}                                | 422 unknown-ruleset | hive, dao, vasarely
            {"ruleset":"dao","opponent":"self","name":"a\\u0000b"}            | 422 bad-name        | control
            {"ruleset":"dao","opponent":"self","name":"a\\ud800b"}            | 422 bad-name        | control
            """)
    void aBadRequestIsToldWhatIsWrong(String body, String verdict, String detail) {
        Reply reply = client.post("/api/games", body);
        assertThat(reply.verdict()).isEqualTo(verdict);
        assertThat(reply.json().get("detail").asText()).contains(detail);
    }

    @Test
    void aNameHasFortyCharactersOfAnyWidth() {
        String name = "🐝".repeat(40);
        assertThat(client.create("hive", "self", "name", name)
                        .game()
                        .at("/players/first/name")
                        .asText())
                .isEqualTo(name);
        assertThat(client.post("/api/games", Map.of("ruleset", "hive", "opponent", "self", "name", name + "x"))
                        .verdict())
                .isEqualTo("422 bad-name");
    }
}
