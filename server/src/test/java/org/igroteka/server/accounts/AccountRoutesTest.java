package org.igroteka.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.server.Client.PASSWORD;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.Reply;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.players.Players;
import org.igroteka.server.store.Location;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

class AccountRoutesTest extends ServerTest {
    Location database;

    DatabaseKind kind() {
        return DatabaseKind.SQLITE;
    }

    @Override
    protected TestServer start(Path folder) {
        database = kind().create(folder);
        return TestServer.start(database, Fixtures.ROOMY, "127.0.0.1");
    }

    static Reply signIn(Client visitor, String name, String password) {
        return visitor.post("/api/sessions", Map.of("name", name, "password", password));
    }

    private Reply signUp(String name, String password) {
        return client.post("/api/accounts", Map.of("name", name, "password", password));
    }

    private Client withKeyIn(Reply reply) {
        return client.as(reply.ok().get("key").asText());
    }

    private Client guest() {
        return client.as(Secrets.newSecret());
    }

    /** The test stands in for the server's proxy, and names the visitor's address. */
    private Client from(String address) {
        return client.with("X-Forwarded-For", address);
    }

    static String keyOf(Client player) {
        return player.headers().get(Players.HEADER);
    }

    private static List<String> gamesOf(Client player) {
        return player.get("/internal/games")
                .ok()
                .get("games")
                .valueStream()
                .map(game -> game.get("id").asText())
                .toList();
    }

    private static String standing(Client player) {
        return player.get("/api/account").verdict();
    }

    private int count(String rows) {
        try (Handle handle = Jdbi.open(database::connect)) {
            return handle.select("SELECT COUNT(*) FROM " + rows)
                    .mapTo(Integer.class)
                    .one();
        }
    }

    @Test
    void aNameIsTakenInAnyCaseAndByItsLookAlikes() {
        assertThat(signUp("Соня", PASSWORD).status()).isEqualTo(201);
        assertThat(List.of("СОНЯ", "Coня", "С0ня", "Guest"))
                .allSatisfy(name -> assertThat(signUp(name, PASSWORD).verdict()).isEqualTo("409 name-taken"));
        assertThat(signUp("a\u0000b", PASSWORD).verdict()).isEqualTo("422 bad-account-name");
        assertThat(signUp("Sonya", "1234567").verdict()).isEqualTo("422 bad-password");
        assertThat(signIn(client, " соня", PASSWORD).ok().get("name").asText()).isEqualTo("Соня");
    }

    @Test
    void ofManyWhoWantANameAtOnceOneGetsIt() {
        assertThat(IntStream.range(0, 8)
                        .parallel()
                        .mapToObj(i -> signUp("wanted", PASSWORD).status()))
                .containsOnly(201, 409)
                .containsOnlyOnce(201);
    }

    @Test
    void aWrongNameAndAWrongPasswordLookTheSame() {
        client.signUp("real");
        Reply wrongPassword = signIn(client, "real", "not the password");
        assertThat(wrongPassword.verdict()).isEqualTo("401 wrong-password");
        assertThat(signIn(client, "unreal", PASSWORD).text()).isEqualTo(wrongPassword.text());
        assertThat(signIn(client, "\u0000", PASSWORD).text()).isEqualTo(wrongPassword.text());
    }

    @Test
    void signingUpAndInKeepsWhatEachBrowserHadAndEndsItsGuestKey() {
        Client laptop = guest();
        Client phone = guest();
        TestSeat onLaptop = laptop.create("vasarely", "self");
        TestSeat onPhone = phone.create("hive", "self");
        phone.send("PUT", "/internal/progress/hive/lessons/ant", null);
        Client first = laptop.signUp("keeper");
        Client second = withKeyIn(signIn(phone, "keeper", PASSWORD));
        second.send("PUT", "/internal/progress/hive/lessons/bee", null);

        assertThat(gamesOf(first)).containsExactlyInAnyOrder(onLaptop.id(), onPhone.id());
        assertThat(Fixtures.strings(first.get("/internal/progress/hive").ok().get("lessons")))
                .containsExactly("ant", "bee");
        second.post(onLaptop.path("/actions"), Map.of("index", 0, "action", "e2e4"))
                .ok();
        assertThat(standing(laptop)).isEqualTo("401 session-ended");
        assertThat(phone.send("PUT", "/internal/progress/hive/lessons/x", null).status())
                .isEqualTo(401);
    }

    @Test
    void anAccountsKeyIsNeverJoinedOrMoved() {
        Client anna = client.signUp("first-owner");
        String game = anna.create("hive", "self").id();
        Client boris = anna.signUp("second-owner");
        withKeyIn(signIn(anna, "second-owner", PASSWORD));
        for (Client other : List.of(boris, guest())) {
            assertThat(other.post("/internal/player/join", Map.of("key", keyOf(anna)))
                            .verdict())
                    .isEqualTo("409 account-key");
            assertThat(gamesOf(other)).isEmpty();
        }
        assertThat(gamesOf(anna)).containsExactly(game);
    }

    @Test
    void aPrivateLinkBringsAGuestsThingsToAnAccountAndGivesItsMakerNothing() {
        Client linked = guest();
        String game = linked.create("hive", "self").id();
        Client owner = client.signUp("linker");
        owner.post("/internal/player/join", Map.of("key", keyOf(linked))).ok();
        assertThat(gamesOf(owner)).containsExactly(game);
        assertThat(standing(linked)).isEqualTo("401 session-ended");
    }

    @Test
    void anEndedSessionActsForNothingAndItsGamesStay() {
        Client home = client.signUp("traveller");
        Client cafe = withKeyIn(signIn(client.with("User-Agent", "Firefox/1 (Android)"), "traveller", PASSWORD));
        TestSeat seat = cafe.create("vasarely", "self");
        seat.play("e2e4");
        JsonNode other = home.get("/api/sessions")
                .ok()
                .get("sessions")
                .valueStream()
                .filter(session -> !session.get("current").asBoolean())
                .findAny()
                .orElseThrow();
        assertThat(other.get("device").asText()).isEqualTo("Firefox, Android");
        String path = "/api/sessions/" + other.get("id").asText();

        client.signUp("meddler").send("DELETE", path, null);
        assertThat(standing(cafe)).isEqualTo("200");
        home.send("DELETE", path, null);
        assertThat(standing(cafe)).isEqualTo("401 session-ended");
        assertThat(seat.via(client).resign().verdict()).isEqualTo("401 session-ended");
        assertThat(gamesOf(home)).containsExactly(seat.id());
        home.send("DELETE", "/api/sessions/current", null);
        assertThat(standing(home)).isEqualTo("401 session-ended");
    }

    @Test
    void theIdlestSessionMakesRoomForANewOne() {
        Client oldest = client.signUp("roamer");
        Client newest = oldest;
        for (int i = 0; i < Sessions.MOST; i++) {
            newest = withKeyIn(signIn(client, "roamer", PASSWORD));
        }
        assertThat(newest.get("/api/sessions").ok().get("sessions")).hasSize(Sessions.MOST);
        assertThat(standing(oldest)).isEqualTo("401 session-ended");
    }

    @Test
    void changingThePasswordNeedsTheOldOneAndEndsTheOtherSessions() {
        Client here = client.signUp("changer");
        Client there = withKeyIn(signIn(client, "changer", PASSWORD));
        String path = "/api/account/password";
        assertThat(here.post(path, Map.of("password", "not it at all", "newPassword", "новый пароль"))
                        .verdict())
                .isEqualTo("401 wrong-password");
        assertThat(here.post(path, Map.of("password", PASSWORD, "newPassword", "новый пароль"))
                        .status())
                .isEqualTo(204);
        assertThat(List.of(standing(here), standing(there))).containsExactly("200", "401 session-ended");
        assertThat(signIn(client, "changer", PASSWORD).status()).isEqualTo(401);
        assertThat(signIn(client, "changer", "новыи\u0306 пароль").status()).isEqualTo(201);
    }

    private Reply recover(String name, JsonNode withCode) {
        String code = withCode.get("recoveryCode").asText();
        return client.post("/api/recoveries", Map.of("name", name, "recoveryCode", code, "password", "a new one"));
    }

    @Test
    void aRecoveryCodeWorksOnceAndOnlyUntilItIsReplaced() {
        Reply signedUp = signUp("forgetful", PASSWORD);
        client.signUp("bystander");
        assertThat(recover("bystander", signedUp.ok()).verdict()).isEqualTo("401 wrong-recovery-code");
        Reply recovered = recover("forgetful", signedUp.ok());
        assertThat(standing(withKeyIn(signedUp))).isEqualTo("401 session-ended");
        assertThat(signIn(client, "forgetful", PASSWORD).status()).isEqualTo(401);
        assertThat(recover("forgetful", signedUp.ok()).status()).isEqualTo(401);

        JsonNode replaced = withKeyIn(recovered)
                .post("/api/account/recovery-code", Map.of("password", "a new one"))
                .ok();
        assertThat(recover("forgetful", recovered.ok()).status()).isEqualTo(401);
        assertThat(recover("forgetful", replaced).status()).isEqualTo(201);
    }

    /** Mistypes a password until it is told to wait, and gives how many tries were checked. */
    static int mistypeUntilSlowed(String name, Client... nodes) {
        for (int tries = 0; tries < 12; tries++) {
            Reply reply = signIn(nodes[tries % nodes.length], name, "mistyped");
            if (reply.status() != 401) {
                assertThat(reply.verdict()).isEqualTo("429 too-many-guesses");
                assertThat(reply.header("Retry-After")).isNotEmpty();
                return tries;
            }
        }
        throw new AssertionError("wrong passwords were not slowed");
    }

    @Test
    void wrongPasswordsSlowTheirSenderAndNotTheOwner() {
        Map<String, String> fromOwnDevice = Map.of("name", "target", "password", PASSWORD, "device", "own secret");
        client.post("/api/accounts", fromOwnDevice).ok();
        assertThat(mistypeUntilSlowed("target", from("192.0.2.1"))).isGreaterThanOrEqualTo(5);
        assertThat(from("192.0.2.1").post("/api/sessions", fromOwnDevice).status())
                .isEqualTo(201);
        assertThat(signIn(from("192.0.2.2"), "target", PASSWORD).status()).isEqualTo(201);
        assertThat(mistypeUntilSlowed("nobody", from("192.0.2.1"))).isGreaterThanOrEqualTo(5);
    }

    @Test
    void whenManyAddressesGetANameWrongEachHasOneTry() {
        client.signUp("famous");
        IntStream.range(0, 100).parallel().forEach(i -> signIn(from("198.51.100." + i), "famous", "mistyped"));
        assertThat(mistypeUntilSlowed("famous", from("192.0.2.3"))).isEqualTo(1);
        assertThat(signIn(from("192.0.2.3"), "famous", PASSWORD).status()).isEqualTo(429);
        assertThat(signIn(from("192.0.2.4"), "famous", PASSWORD).status()).isEqualTo(201);
    }

    @Test
    void anExportHasEverythingAndDeletingLeavesOnlyTheOpponentsGame() {
        Client leaver = client.signUp("leaver");
        Client friend = guest();
        TestSeat shared = leaver.create("vasarely", "friend", "side", "first");
        TestSeat friends = friend.join(shared);
        shared.play("e2e4");
        friends.play(friends.game().at("/legal/0").asText());
        TestSeat alone = leaver.create("hive", "self");
        leaver.send("PUT", "/internal/progress/dao/lessons/farewell", null);
        String pgn = client.get(shared.path("/record")).text();
        leaver.send("PUT", "/internal/analyses/farewell-farewell", Map.of("pgn", pgn, "version", 0))
                .ok();

        JsonNode export = leaver.get("/api/account/export").ok();
        assertThat(export.get("games").findValuesAsText("pgn")).hasSize(2).contains(pgn);
        assertThat(export.get("analyses")).hasSize(1);
        assertThat(export.at("/progress/dao/lessons/0").asText()).isEqualTo("farewell");
        assertThat(export.toString()).doesNotContain("argon2", keyOf(leaver));

        assertThat(leaver.post("/api/account/deletion", Map.of("password", "not it at all"))
                        .status())
                .isEqualTo(401);
        assertThat(leaver.post("/api/account/deletion", Map.of("password", PASSWORD))
                        .status())
                .isEqualTo(204);
        assertThat(standing(leaver)).isEqualTo("401 session-ended");
        assertThat(gamesOf(friend)).containsExactly(shared.id());
        assertThat(friends.outcome()).isEqualTo("second resignation");
        assertThat(client.get(alone.path("")).status()).isEqualTo(404);
        assertThat(count("analyses") + count("finished_lessons WHERE lesson = 'farewell'"))
                .isZero();
        assertThat(gamesOf(client.signUp("leaver"))).isEmpty();
        assertThat(friends.game().toString()).doesNotContain("leaver");
    }

    @Test
    void theOperatorWorksBesideTheRunningServer() {
        Client rude = client.signUp("rude");
        TestSeat game = rude.create("hive", "self");
        try (Administration admin = new Administration(database)) {
            admin.rename("RUDE", "polite");
            assertThat(rude.get("/api/account").ok().get("name").asText()).isEqualTo("polite");
            admin.setBanned("polite", true);
            assertThat(standing(rude)).isEqualTo("401 session-ended");
            assertThat(signIn(client, "polite", PASSWORD).verdict()).isEqualTo("403 banned");
            assertThat(signUp("polite", PASSWORD).status()).isEqualTo(409);
            admin.setBanned("polite", false);
            String password = admin.resetPassword("polite").password();
            assertThat(signIn(client, "polite", PASSWORD).status()).isEqualTo(401);
            assertThat(gamesOf(withKeyIn(signIn(client, "polite", password)))).containsExactly(game.id());
            admin.delete("polite");
        }
        Fixtures.eventually("the account is gone", () -> count("accounts WHERE deleted") == 0);
        assertThat(client.get(game.path("")).status()).isEqualTo(404);
    }
}
