package org.igroteka.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.igroteka.core.Side;
import org.igroteka.play.games.BySide;
import org.igroteka.play.games.TimeControl;
import org.igroteka.server.base.Json;
import org.igroteka.server.base.Secrets;
import org.igroteka.server.lobby.CreatedGame;
import org.igroteka.server.lobby.Joined;

/** One game between two friends, with clocks, played from a script. */
final class Table {
    /** The join is the only event that is not an action. */
    private static final int FIRST_ACTION_VERSION = 2;

    private final Script script;
    private final String id;
    private final BySide<String> tokens;
    private final Map<Integer, Due> awaited = new ConcurrentHashMap<>();
    private final BySide<AtomicInteger> heard = BySide.of(side -> new AtomicInteger());
    private volatile int played;

    private record Due(long at, Queue<Long> latencies) {}

    /** A rated game between the accounts with these keys. The script must begin at the standard start. */
    static Table rated(Script script, BySide<String> keys, HttpConnection http) throws IOException {
        return new Table(script, Map.of("rated", true), keys, http);
    }

    static Table casual(Script script, HttpConnection http) throws IOException {
        return new Table(script, Map.of("position", script.position()), BySide.of(side -> Secrets.newSecret()), http);
    }

    private Table(Script script, Map<String, Object> terms, BySide<String> keys, HttpConnection http)
            throws IOException {
        this.script = script;
        Map<String, Object> request = new HashMap<>(terms);
        request.putAll(Map.of("ruleset", script.ruleset(), "opponent", "friend", "clock", TimeControl.live(3600, 5)));
        CreatedGame created = Json.read(http.callAs(keys.first(), "POST", "/api/games", request), CreatedGame.class);
        id = created.id();
        String joined =
                http.callAs(keys.second(), "POST", "/api/games/" + id + "/join", Map.of("invite", created.invite()));
        tokens = new BySide<>(created.token(), Json.read(joined, Joined.class).token());
    }

    void connect(SocketReader reader, int port) throws IOException {
        for (Side side : Side.values()) {
            reader.open(port, id, tokens.get(side), version -> hear(side, version - FIRST_ACTION_VERSION));
        }
    }

    private void hear(Side side, int index) {
        // An event out of its turn is not counted, so a gap or a double shows as a loss.
        if (heard.get(side).compareAndSet(index, index + 1)
                && script.steps().get(index).side() != side) {
            Due due = awaited.remove(index);
            due.latencies().add(System.nanoTime() - due.at());
        }
    }

    /** Plays the next action. The time from when it was due until the other side hears of it goes into the queue. */
    void play(HttpConnection http, long dueAt, Queue<Long> latencies) throws IOException {
        awaited.put(played, new Due(dueAt, latencies));
        play(http, true);
    }

    /** Plays the next action, and asks for the newer events as the browser does, or for the whole game. */
    void play(HttpConnection http, boolean since) throws IOException {
        int index = played;
        Script.Step step = script.steps().get(index);
        String query = since ? "?since=" + (index + FIRST_ACTION_VERSION - 1) : "";
        http.call(
                "POST",
                "/api/games/" + id + "/actions" + query,
                tokens.get(step.side()),
                Map.of("index", index, "action", step.action()));
        played = index + 1;
    }

    void resign(HttpConnection http) throws IOException {
        http.call("POST", "/api/games/" + id + "/resign", tokens.first(), Map.of());
    }

    boolean bothHeardEverything() {
        return heard.first().get() == played && heard.second().get() == played;
    }

    void assertStored(HttpConnection http) throws IOException {
        JsonNode game = Json.read(http.call("GET", "/api/games/" + id, "none", Map.of()), JsonNode.class);
        assertThat(game.get("index").asInt()).isEqualTo(played);
    }
}
