package org.igroteka.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** One player's side of one game. */
public record TestSeat(Client client, String id, String token, String invite) {
    public String path(String tail) {
        return "/api/games/" + id + tail;
    }

    /** The same seat, reached through another node. */
    public TestSeat via(Client other) {
        return new TestSeat(other, id, token, invite);
    }

    public JsonNode game() {
        return client.get(path("")).ok();
    }

    public List<String> actions() {
        return Fixtures.strings(game().get("actions"));
    }

    /** The outcome as {@code first resignation} or {@code null agreement}, or nothing while the game goes on. */
    public String outcome() {
        JsonNode outcome = game().get("outcome");
        return outcome.isNull()
                ? ""
                : outcome.get("winner").asText() + " " + outcome.get("reason").asText();
    }

    public Reply post(String tail, Object body) {
        return client.bearing(token).post(path(tail), body);
    }

    public Reply act(int index, String action) {
        return post("/actions", Map.of("index", index, "action", action));
    }

    /** Plays actions that must be accepted, and returns the game. */
    public JsonNode play(String... actions) {
        JsonNode game = game();
        for (String action : actions) {
            game = act(game.get("index").asInt(), action).ok();
        }
        return game;
    }

    public Reply offer(String kind, String step) {
        return post("/offers", Map.of("kind", kind, "step", step));
    }

    public Reply resign() {
        return post("/resign", null);
    }

    public Reply abort() {
        return post("/abort", null);
    }

    /** A socket on the game, past its first message. */
    public TestSocket watch() {
        TestSocket socket = client.socket(path("/events"));
        assertThat(socket.next().get("type").asText()).isEqualTo("game");
        return socket;
    }

    public void awaitIndex(int index) {
        Fixtures.eventually(
                "the game has " + index + " actions", () -> game().get("index").asInt() >= index);
    }
}
