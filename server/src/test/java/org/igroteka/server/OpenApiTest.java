package org.igroteka.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.igroteka.core.ErrorCode;
import org.igroteka.core.GameRecord;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.play.chat.ChatError;
import org.igroteka.play.games.GameError;
import org.igroteka.server.accounts.AccountError;
import org.igroteka.server.archive.ArchiveWriter;
import org.igroteka.server.archive.PreparedGame;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.bots.BotError;
import org.igroteka.server.chat.ContactError;
import org.igroteka.server.push.PushError;
import org.igroteka.server.store.Database;
import org.igroteka.server.store.Location;
import org.junit.jupiter.api.Test;

/** Holds the server and the document to each other. {@link Client} checks the shape of every reply in every test. */
class OpenApiTest extends ServerTest {
    /** The only push endpoint that this server takes. */
    private static final String NO_ADDRESS = "nowhere";

    private final Set<String> seen = new TreeSet<>();
    private Location database;

    @Override
    protected TestServer start(Path folder) {
        database = DatabaseKind.SQLITE.create(folder);
        return TestServer.pushingTo(database, NO_ADDRESS::equals);
    }

    private static List<String> documented(BiFunction<String, JsonNode, Stream<String>> describe) {
        List<String> found = new ArrayList<>();
        Contract.DOCUMENT
                .get("paths")
                .forEachEntry((path, item) -> item.forEachEntry((method, operation) -> {
                    if (operation.has("responses")) {
                        String verb = operation.get("responses").has("101") ? "WS" : method.toUpperCase(Locale.ROOT);
                        describe.apply(verb + " " + path, operation).forEach(found::add);
                    }
                }));
        return found;
    }

    @Test
    void thePromisedRoutesAreExactlyTheDocumentedOnes() {
        assertThat(server.server().routes())
                .filteredOn(route -> !route.contains(" /internal/"))
                .containsExactlyInAnyOrderElementsOf(documented((route, operation) -> Stream.of(route)));
    }

    @Test
    void everyDocumentedStatusIsGiven() {
        TestSeat host = client.create("vasarely", "friend");
        callOpenRoutes(host);
        Map<String, String> invite = Map.of("invite", host.invite());
        call(client, host.path("/join"), Map.of("invite", "wrong"));
        call(client, host.path("/join"), Map.of("invite", host.invite(), "name", "a\nb"));
        call(client, host.path("/join"), invite);
        call(client, host.path("/join"), invite);
        call(client, "/api/games/none/join", invite);
        call(client.bearing(host.token()), host.path("/actions"), Map.of("index", 0, "action", "e2e8"));
        callSeatedRoute("/actions", Map.of("index", 0, "action", "e2e4"));
        callSeatedRoute("/offers", Map.of("kind", "draw", "step", "make"));
        callSeatedRoute("/resign", null);
        callSeatedRoute("/abort", null);
        callAccountRoutes();
        callChatRoutes();
        callArchiveRoutes();
        callBlockPushAndBotRoutes();
        callLobbyAndRatingRoutes();
        seen.addAll(TournamentStatuses.given(client));
        host.watch().close();
        seen.add("WS /api/games/{id}/events 101");

        assertThat(seen)
                .containsExactlyInAnyOrderElementsOf(documented((route, operation) -> operation
                        .get("responses")
                        .propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(status -> !status.equals("default"))
                        .map(status -> route + " " + status)));
    }

    private void callArchiveRoutes() {
        try (Database shared = Database.shared(database)) {
            AnnotatedGame game = AnnotatedGame.of(
                    GameRecord.from(Fixtures.GAMES.game("hive").start()).play("wA1"));
            new ArchiveWriter(shared).add(List.of(PreparedGame.of(game, Fixtures.GAMES)), Map.of());
        }
        Stream.of("", "/games", "/games?limit=0", "/games/1/record", "/games/2/record")
                .forEach(tail -> note("GET", client, "/api/archive" + tail, null));
        Stream.of("hive", "go").forEach(game -> note("GET", client, "/api/archive/explorer?ruleset=" + game, null));
    }

    private void callChatRoutes() {
        TestSeat host = client.create("vasarely", "friend");
        client.join(host);
        TestSeat alone = client.create("vasarely", "self");
        Client seated = client.bearing(host.token());
        BiConsumer<Client, String> callAll = (caller, game) -> {
            note("GET", caller, game + "/chat", null);
            call(caller, game + "/chat", Map.of("text", "hello"));
            call(caller, game + "/chat/settings", Map.of("muted", true));
        };
        List.of(client, client.bearing("wrong"), seated).forEach(caller -> callAll.accept(caller, host.path("")));
        callAll.accept(seated, "/api/games/none");
        callAll.accept(client.bearing(alone.token()), alone.path(""));
        call(seated, host.path("/chat"), Map.of("text", ""));
    }

    private void callBlockPushAndBotRoutes() {
        Client bot = client.signUp("documented-bot");
        Client person = client.signUp("documented-person");
        person.create("vasarely", "self").resign().ok();
        Map<String, String> keys = Map.of("p256dh", "B" + "A".repeat(86), "auth", "A".repeat(22));
        for (Client caller : List.of(client, client.as("n".repeat(22)), person, bot)) {
            note("GET", caller, "/api/blocks", null);
            call(caller, "/api/blocks", Map.of("name", "documented-bot"));
            note("DELETE", caller, "/api/blocks/none", null);
            note("PUT", caller, "/api/bots/me", Map.of("games", List.of("hive")));
            for (String endpoint : List.of(NO_ADDRESS, "another")) {
                call(caller, "/api/push/subscribe", Map.of("endpoint", endpoint, "keys", keys, "language", "en"));
            }
        }
        call(client, "/api/push/unsubscribe", Map.of("endpoint", NO_ADDRESS));
        note("PUT", bot, "/api/bots/me", Map.of("games", List.of("go")));
        note("GET", client, "/api/push", null);
        note("GET", client, "/api/bots", null);
        List.of("local", "documented-bot", "?").forEach(name -> call(client, "/api/bots/local", Map.of("name", name)));
    }

    private void note(String method, Client caller, String path, Object body) {
        seen.add(method + " " + Contract.template(path).orElseThrow() + " "
                + caller.send(method, path, body).status());
    }

    private void callOpenRoutes(TestSeat game) {
        for (String path : List.of(
                "/health",
                "/metrics",
                "/api/openapi.yaml",
                game.path(""),
                game.path("/record"),
                "/api/games/none",
                "/api/games/none/record")) {
            seen.add("GET " + Contract.template(path).orElseThrow() + " "
                    + client.get(path).status());
        }
        for (String ruleset : List.of("hive", "go")) {
            call(client, "/api/games", Map.of("ruleset", ruleset, "opponent", "self"));
            call(client, "/api/positions", Map.of("ruleset", ruleset));
        }
    }

    private void callAccountRoutes() {
        Map<String, String> anna = Map.of("name", "documented", "password", Client.PASSWORD);
        JsonNode signedUp = client.post("/api/accounts", anna).ok();
        call(client, "/api/accounts", anna);
        call(client, "/api/accounts", Map.of("name", "?", "password", Client.PASSWORD));
        call(client, "/api/accounts", Map.of("name", "documented2", "password", Client.PASSWORD));
        call(client, "/api/sessions", anna);
        call(client, "/api/sessions", Map.of("name", "documented", "password", "wrong"));
        String code = signedUp.get("recoveryCode").asText();
        for (String password : List.of("short", Client.PASSWORD, Client.PASSWORD)) {
            call(client, "/api/recoveries", Map.of("name", "documented", "recoveryCode", code, "password", password));
        }
        Client owner = client.signUp("documented3");
        call(owner, "/api/account/password", Map.of("password", Client.PASSWORD, "newPassword", "short"));
        for (Client caller : List.of(client, client.as("g".repeat(22)), owner)) {
            for (String path : List.of("/api/account", "/api/account/export", "/api/sessions")) {
                seen.add("GET " + path + " " + caller.get(path).status());
            }
            seen.add("DELETE /api/sessions/{id} "
                    + caller.send("DELETE", "/api/sessions/others", null).status());
            call(caller, "/api/account/password", Map.of("password", Client.PASSWORD, "newPassword", Client.PASSWORD));
            call(caller, "/api/account/recovery-code", Map.of("password", Client.PASSWORD));
            call(caller, "/api/account/deletion", Map.of("password", Client.PASSWORD));
        }
    }

    private void callLobbyAndRatingRoutes() {
        Client rival = client.signUp("rival");
        call(client, "/api/games", Map.of("ruleset", "hive", "opponent", "friend", "rated", true));
        call(client, "/api/games", Map.of("ruleset", "hive", "opponent", "friend", "challenge", "nobody"));
        TestSeat declined = client.create("hive", "friend", "challenge", "rival");
        TestSeat accepted = client.create("hive", "friend", "challenge", "rival");
        rival.join(accepted);
        for (String tail : List.of("/invitation", "/decline")) {
            call(client, declined.path(tail), Map.of());
            Stream.of(declined.path(tail), accepted.path(tail), "/api/games/none" + tail)
                    .forEach(path -> call(rival, path, Map.of()));
        }
        seen.add("GET /api/awaiting " + rival.get("/api/awaiting").status());
        for (String path : List.of(
                "/api/awaiting",
                "/api/lobby",
                accepted.path("/ratings"),
                "/api/games/none/ratings",
                "/api/leaders/hive",
                "/api/leaders/go",
                "/api/players/rival",
                "/api/players/nobody",
                "/api/players/rival/games",
                "/api/players/rival/games?limit=0",
                "/api/players/nobody/games",
                "/api/players/rival/ratings/hive",
                "/api/players/rival/ratings/go",
                "/api/players/nobody/ratings/hive")) {
            seen.add("GET " + Contract.template(path).orElseThrow() + " "
                    + client.get(path).status());
        }
    }

    private void callSeatedRoute(String tail, Object body) {
        TestSeat live = client.create("vasarely", "self");
        TestSeat aborted = client.create("vasarely", "self");
        aborted.abort().ok();
        call(client, live.path(tail), body);
        call(client.bearing("wrong"), live.path(tail), body);
        call(client.bearing(live.token()), "/api/games/none" + tail, body);
        call(client.bearing(live.token()), live.path(tail), body);
        call(client.bearing(aborted.token()), aborted.path(tail), body);
    }

    private void call(Client caller, String path, Object body) {
        seen.add("POST " + Contract.template(path).orElseThrow() + " "
                + caller.post(path, body).status());
    }

    @Test
    void theCheckFindsAnUndocumentedFieldAndAMissingOne() {
        Reply real = client.get(client.create("hive", "self").path(""));
        for (String text : List.of(
                real.text().replaceFirst("\\{", "{\"extra\":1,"), real.text().replace("\"rematch\":null,", ""))) {
            assertThatThrownBy(() -> Contract.check("GET", "/api/games/x", null, new Reply(200, real.headers(), text)))
                    .isInstanceOf(AssertionError.class);
        }
    }

    @Test
    void theManualKnowsEveryCode() throws IOException {
        Path root = Path.of(System.getProperty("igroteka.root"));
        String manual = Files.readString(root.resolve("docs/api.md"));
        assertThat(Stream.<ErrorCode[]>of(
                                Refusal.values(),
                                GameError.values(),
                                AccountError.values(),
                                ChatError.values(),
                                ContactError.values(),
                                PushError.values(),
                                BotError.values())
                        .flatMap(Stream::of))
                .allSatisfy(error -> assertThat(manual).contains("`" + error.code() + "`"));
    }
}
