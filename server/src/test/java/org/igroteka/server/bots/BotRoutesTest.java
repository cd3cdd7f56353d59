package org.igroteka.server.bots;

import static org.assertj.core.api.Assertions.assertThat;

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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotRoutesTest extends ServerTest {
    private static Reply announce(Client bot, String... games) {
        return bot.send("PUT", "/api/bots/me", Map.of("games", List.of(games)));
    }

    private static Reply local(Client caller, String name) {
        return caller.post("/api/bots/local", Map.of("name", name));
    }

    @Test
    void aNewAccountBecomesABotAndAPersonsDoesNot() {
        checkMarking(client);
    }

    private static void checkMarking(Client client) {
        Client bot = client.signUp("Deep");
        assertThat(announce(bot, "go").verdict()).isEqualTo("422 unknown-ruleset");
        announce(bot, "hive", "dao", "hive").ok();
        assertThat(client.get("/api/bots").text())
                .isEqualTo("{\"bots\":[{\"name\":\"Deep\",\"games\":[\"dao\",\"hive\"]}]}");
        announce(bot).ok();
        assertThat(client.get("/api/bots").ok().get("bots")).isEmpty();
        assertThat(bot.get("/api/account").ok().get("bot").asBoolean()).isTrue();

        Client anna = client.signUp("Anna");
        TestSeat game = anna.create("vasarely", "self");
        game.resign().ok();
        assertThat(announce(anna, "hive").verdict()).isEqualTo("409 played-as-person");
        assertThat(anna.get("/api/account").ok().get("bot").asBoolean()).isFalse();
    }

    @Test
    void onlyADirectCallerOnThisMachineNeedsNoSignUp() {
        Client first = client.as(local(client, "mine").ok().get("key").asText());
        assertThat(first.get("/api/account").ok().get("bot").asBoolean()).isTrue();
        local(client, "mine").ok();
        assertThat(announce(first).verdict()).isEqualTo("401 session-ended");

        announce(client.signUp("Remote")).ok();
        assertThat(local(client, "Remote").verdict()).isEqualTo("409 name-taken");
        assertThat(local(client.with("X-Forwarded-For", "203.0.113.9"), "mine").verdict())
                .isEqualTo("403 not-local");
    }

    @Test
    void aServerBehindAProxyTrustsNoCallerToBeLocal(@TempDir Path folder) {
        try (TestServer proxied = TestServer.start(DatabaseKind.POSTGRES.create(folder), Fixtures.ROOMY, "127.0.0.1")) {
            assertThat(local(proxied.client(), "mine").verdict()).isEqualTo("403 not-local");
            checkMarking(proxied.client());
        }
    }
}
