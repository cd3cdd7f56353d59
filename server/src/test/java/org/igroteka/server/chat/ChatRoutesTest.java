package org.igroteka.server.chat;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.igroteka.server.Client;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.Reply;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestSeat;
import org.igroteka.server.TestServer;
import org.igroteka.server.TestSocket;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChatRoutesTest extends ServerTest {
    private static Reply say(TestSeat seat, String text) {
        return seat.post("/chat", Map.of("text", text));
    }

    private static List<String> read(TestSeat seat) {
        return seat.client().bearing(seat.token()).get(seat.path("/chat")).ok().findValuesAsText("text");
    }

    private static Reply challenge(Client from, String name) {
        return from.post("/api/games", Map.of("ruleset", "dao", "opponent", "friend", "challenge", name));
    }

    @Test
    void onlyThePlayersReadItOrHearOfIt() {
        TestSeat host = client.create("vasarely", "friend");
        assertThat(say(host, "anyone?").verdict()).isEqualTo("409 no-chat");
        TestSeat guest = client.join(host);
        String line = "<b>secret</b>'); DROP TABLE games; -- привет 🐝";
        try (TestSocket player = guest.watch();
                TestSocket spectator = guest.watch()) {
            player.send(Map.of("type", "hello", "token", guest.token()));
            player.nextWith("/present/second", true);
            spectator.send(Map.of("type", "hello", "player", "s".repeat(22)));
            spectator.nextWith("/type", "presence");

            say(host, line).ok();
            assertThat(player.next().toString()).isEqualTo("{\"type\":\"chat\",\"version\":1}");
            host.play("e2e4");
            assertThat(spectator.next().get("type").asText()).isEqualTo("action");
        }
        assertThat(read(guest)).containsExactly(line);
        assertThat(client.get(host.path("/chat")).verdict()).isEqualTo("401 no-token");
        assertThat(client.as("s".repeat(22)).get(host.path("/chat")).verdict()).isEqualTo("403 wrong-token");
        for (String open : List.of("", "?since=0", "/record")) {
            assertThat(client.get(host.path(open)).text()).doesNotContain("secret");
        }
        assertThat(say(host, "x".repeat(501)).verdict()).isEqualTo("422 bad-line");
        assertThat(say(client.create("hive", "computer"), "hello").verdict()).isEqualTo("409 no-chat");
    }

    @Test
    void mutingHidesTheOpponentWithoutTellingThem() {
        TestSeat host = client.create("hive", "friend");
        TestSeat guest = client.join(host);
        host.post("/chat/settings", Map.of("muted", true)).ok();
        say(host, "quiet, please").ok();
        assertThat(say(guest, "no").ok().get("muted").asBoolean()).isFalse();
        assertThat(read(host)).containsExactly("quiet, please");
        host.post("/chat/settings", Map.of("muted", false)).ok();
        assertThat(read(host)).containsExactly("quiet, please", "no");
    }

    @Test
    void aBlockStopsChatAndChallengesAndFollowsAGuestIntoAnAccount() {
        checkBlocking(client);
    }

    private static void checkBlocking(Client client) {
        Client anna = client.signUp("Anna");
        Client stranger = client.as("p".repeat(22));
        TestSeat pest = stranger.create("hive", "friend", "name", "Pest");
        TestSeat host = anna.join(pest);
        say(pest, "boo").ok();
        assertThat(host.post("/chat/settings", Map.of("blocked", true)).ok().get("lines"))
                .isEmpty();
        assertThat(say(pest, "boo").verdict()).isEqualTo("403 blocked");
        assertThat(say(host, "ha").verdict()).isEqualTo("403 blocked");
        assertThat(challenge(stranger, "Anna").verdict()).isEqualTo("403 blocked");
        assertThat(anna.get("/api/blocks").ok().at("/blocks/0/name").asText()).isEqualTo("Pest");

        Client boris = stranger.signUp("Boris");
        assertThat(challenge(boris, "Anna").verdict()).isEqualTo("403 blocked");
        JsonNode blocks = anna.post("/api/blocks", Map.of("name", "boris")).ok().get("blocks");
        assertThat(blocks.findValuesAsText("name")).containsExactly("Boris");
        assertThat(anna.post("/api/blocks", Map.of("name", "Anna")).verdict()).isEqualTo("422 cannot-block");

        String block = "/api/blocks/" + blocks.at("/0/id").asText();
        boris.send("DELETE", block, null).ok();
        assertThat(challenge(boris, "Anna").verdict()).isEqualTo("403 blocked");
        anna.send("DELETE", block, null).ok();
        challenge(boris, "Anna").ok();
    }

    @Test
    void anAccountExportsItsOwnLinesAndTakesThemAlong() {
        checkExportAndDeletion(client);
    }

    private static void checkExportAndDeletion(Client client) {
        Client vera = client.signUp("Vera");
        Client gleb = client.signUp("Gleb");
        TestSeat host = vera.create("hive", "friend");
        TestSeat guest = gleb.join(host);
        say(host, "mine").ok();
        say(guest, "theirs").ok();
        vera.post("/api/blocks", Map.of("name", "Gleb")).ok();
        gleb.post("/api/blocks", Map.of("name", "Vera")).ok();
        JsonNode export = vera.get("/api/account/export").ok();
        assertThat(export.get("chat").findValuesAsText("text")).containsExactly("mine");
        assertThat(export.get("blocks").findValuesAsText("name")).containsExactly("Gleb");

        assertThat(vera.post("/api/account/deletion", Map.of("password", Client.PASSWORD))
                        .status())
                .isEqualTo(204);
        Fixtures.eventually(
                "the block has gone",
                () -> gleb.get("/api/blocks").ok().get("blocks").isEmpty());
        assertThat(read(guest)).containsExactly("theirs");
    }

    @Test
    void twoNodesShareTheChatAndItsLimit(@TempDir Path folder) {
        Location database = DatabaseKind.POSTGRES.create(folder);
        try (TestServer one = TestServer.start(database, Fixtures.ROOMY);
                TestServer two = TestServer.start(database, Fixtures.ROOMY)) {
            checkBlocking(one.client());
            checkExportAndDeletion(two.client());
            TestSeat host = one.client().create("hive", "friend");
            TestSeat guest = two.client().join(host);
            try (TestSocket socket = guest.watch()) {
                socket.send(Map.of("type", "hello", "token", guest.token()));
                socket.nextWith("/present/second", true);
                say(host, "from afar").ok();
                socket.nextWith("/type", "chat");
            }
            List<Reply> replies = Fixtures.race(12, i -> say(guest.via((i % 2 == 0 ? one : two).client()), "x"));
            assertThat(replies)
                    .filteredOn(reply -> reply.status() != 200)
                    .extracting(Reply::verdict)
                    .containsExactly("429 rate-limited", "429 rate-limited");
            assertThat(read(host)).hasSize(11).startsWith("from afar");
        }
    }
}
