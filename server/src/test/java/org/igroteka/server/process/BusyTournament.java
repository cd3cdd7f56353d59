package org.igroteka.server.process;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.play.games.BySide;
import org.igroteka.play.ratings.Rating;
import org.igroteka.server.Client;
import org.igroteka.server.Fixtures;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.players.Players;
import org.igroteka.testkit.RandomGames;

/**
 * A club that plays one rated Swiss after another, and keeps its own account of every pairing, move, result and rating.
 * Its games are short, so that many kills fall on a pairing or a result.
 */
final class BusyTournament implements AutoCloseable {
    private static final int PLAYERS = 5;
    private static final int ROUNDS = 3;
    private static final int ACTIONS_A_GAME = 2;
    private static final String GAME = "vasarely";

    private final Insisting nodes;
    private final Random random = new Random(1);
    private final Map<String, String> keys = new LinkedHashMap<>();
    private final Map<String, Rating> ratings = new HashMap<>();
    private final Map<String, GameRecord> games = new HashMap<>();
    /** By each tournament's path, its boards as they were acknowledged. */
    private final Map<String, List<String>> boards = new LinkedHashMap<>();

    private final AtomicInteger requests = new AtomicInteger();
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final CompletableFuture<Void> playing;
    private volatile boolean stopping;

    BusyTournament(NodeProcess... nodes) {
        this.nodes = new Insisting(List.of(nodes));
        for (int i = 0; i < PLAYERS; i++) {
            String name = "member" + (char) ('a' + i);
            keys.put(name, nodes[0].client().signUp(name).headers().get(Players.HEADER));
            ratings.put(name, Rating.START);
        }
        playing = CompletableFuture.runAsync(this::playOn, thread);
    }

    private void playOn() {
        String organiser = keys.keySet().iterator().next();
        Map<String, Object> settings =
                Map.of("name", "Cup", "ruleset", GAME, "system", "swiss", "rounds", ROUNDS, "rated", true);
        while (!stopping) {
            String path = "/api/tournaments/"
                    + post(organiser, "/api/tournaments", settings).get("id").asText();
            List<String> own = new ArrayList<>();
            boards.put(path, own);
            keys.keySet().forEach(name -> post(name, path + "/join", Map.of()));
            for (int round = 1; round <= ROUNDS && (round == 1 || !stopping); round++) {
                JsonNode rounds = post(organiser, path + "/rounds", Map.of("round", round))
                        .get("rounds");
                assertThat(rounds).hasSize(round);
                for (JsonNode pairing : rounds.get(round - 1)) {
                    own.add(describe(pairing, pairing.get("game").isNull() ? "null" : play(pairing)));
                }
            }
        }
    }

    /** Plays a game, and gives the result that it must have. */
    private String play(JsonNode pairing) {
        BySide<String> names = new BySide<>(
                pairing.get("first").asText(), pairing.get("second").asText());
        String path = "/api/games/" + pairing.get("game").asText();
        GameRecord script = RandomGames.play(Fixtures.GAMES.ruleset(GAME), random.nextLong(), ACTIONS_A_GAME);
        GameRecord game = GameRecord.from(script.start());
        for (Turn turn : script.turns()) {
            post(
                    names.get(game.position().toAct()),
                    path + "/actions",
                    Map.of("index", game.size(), "action", turn.notation()));
            game = game.play(turn);
        }
        Side winner = random.nextBoolean() ? Side.FIRST : Side.SECOND;
        post(names.get(winner.opponent()), path + "/resign", null);
        games.put(path, game);
        BySide<Rating> after = Rating.afterGame(BySide.of(side -> ratings.get(names.get(side))), winner);
        Stream.of(Side.values()).forEach(side -> ratings.put(names.get(side), after.get(side)));
        return winner == Side.FIRST ? "first-wins" : "second-wins";
    }

    private static String describe(JsonNode pairing, String result) {
        return pairing.get("first") + " " + pairing.get("second") + " " + pairing.get("game") + " " + result;
    }

    private JsonNode post(String name, String path, Object body) {
        JsonNode reply = nodes.ask(random, client -> client.as(keys.get(name)).post(path, body));
        requests.incrementAndGet();
        return reply;
    }

    /** Waits until this many more requests have been acknowledged. */
    void awaitRequests(int more) {
        int target = requests.get() + more;
        Fixtures.eventually("the tournament goes on", () -> playing.isDone() || requests.get() >= target);
        playing.getNow(null);
    }

    /** Plays the round to its end, and no more. */
    void stop() {
        stopping = true;
        playing.join();
    }

    void verify(Client node) {
        boards.forEach((path, expected) -> assertThat(node.get(path)
                        .ok()
                        .get("rounds")
                        .valueStream()
                        .flatMap(JsonNode::valueStream)
                        .map(pairing -> describe(pairing, pairing.get("result").asText())))
                .containsExactlyElementsOf(expected));
        games.forEach((path, game) -> {
            JsonNode served = node.get(path).ok();
            assertThat(Fixtures.strings(served.get("actions")))
                    .isEqualTo(game.actions().stream().map(Action::notation).toList());
            assertThat(served.get("version").asInt())
                    .as("one event for each turn, and the end")
                    .isEqualTo(game.turns().size() + 1);
        });
        ratings.forEach((name, rating) -> {
            JsonNode served = node.get("/api/players/" + name).ok().at("/ratings/" + GAME);
            assertThat(served.get("games").asInt()).isEqualTo(rating.games());
            assertThat(served.get("rating").asDouble()).isBetween(rating.rating() - 0.01, rating.rating() + 0.01);
            // The list has the unfinished games first, so it would show any that a doubled pairing had left behind.
            assertThat(node.as(keys.get(name)).get("/internal/games").ok().findValuesAsText("status"))
                    .isSubsetOf("over");
        });
        assertThat(games).isNotEmpty();
        System.out.println(games.size() + " rated games in " + boards.size() + " tournaments are intact");
    }

    @Override
    public void close() {
        stopping = true;
        thread.shutdownNow();
    }
}
