package org.igroteka.server.process;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.play.games.BySide;
import org.igroteka.server.Fixtures;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.TestSeat;
import org.igroteka.testkit.RandomGames;

/**
 * People who play random games without pause through whichever node answers, and repeat a request until it is
 * acknowledged. Each acknowledgement must show exactly the actions that were sent.
 */
final class BusyPlayers implements AutoCloseable {
    private static final List<String> RULESETS = List.of("hive:mlp", "dao", "vasarely");
    private static final int ACTIONS_A_GAME = 60;

    private final Insisting nodes;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<CompletableFuture<Void>> tables;
    private final Map<TestSeat, GameRecord> acknowledged = new ConcurrentHashMap<>();
    private final AtomicInteger turns = new AtomicInteger();
    private volatile boolean stopping;

    BusyPlayers(NodeProcess... nodes) {
        this.nodes = new Insisting(List.of(nodes));
        this.tables = RULESETS.stream()
                .map(ruleset -> CompletableFuture.runAsync(() -> playOn(ruleset), threads))
                .toList();
    }

    private void playOn(String ruleset) {
        Random random = new Random(ruleset.hashCode());
        while (!stopping) {
            JsonNode created = nodes.ask(
                    random, client -> client.post("/api/games", Map.of("ruleset", ruleset, "opponent", "friend")));
            TestSeat host = new TestSeat(
                    null,
                    created.get("id").asText(),
                    created.get("token").asText(),
                    created.get("invite").asText());
            JsonNode joined = nodes.ask(
                    random,
                    client -> client.with("Idempotency-Key", host.id())
                            .post(host.path("/join"), Map.of("invite", host.invite())));
            TestSeat guest = new TestSeat(null, host.id(), joined.get("token").asText(), "");
            play(
                    new BySide<>(host, guest),
                    RandomGames.play(Fixtures.GAMES.ruleset(ruleset), random.nextLong(), ACTIONS_A_GAME),
                    random);
        }
    }

    private void play(BySide<TestSeat> seats, GameRecord script, Random random) {
        GameRecord game = GameRecord.from(script.start());
        for (Turn turn : script.turns()) {
            TestSeat mover = seats.get(game.position().toAct());
            int index = game.size();
            JsonNode reply = nodes.ask(random, client -> mover.via(client).act(index, turn.notation()));
            game = game.play(turn);
            assertSame(reply, game);
            acknowledged.put(seats.first(), game);
            turns.incrementAndGet();
            if (stopping) {
                return;
            }
        }
    }

    private static void assertSame(JsonNode served, GameRecord game) {
        assertThat(Fixtures.strings(served.get("actions")))
                .isEqualTo(game.actions().stream().map(Action::notation).toList());
        assertThat(served.get("version").asInt())
                .as("one event for the join and one for each turn")
                .isEqualTo(1 + game.turns().size());
    }

    /** Waits until this many more turns have been acknowledged. */
    void awaitTurns(int more) {
        int target = turns.get() + more;
        Fixtures.eventually("play goes on", () -> {
            tables.stream().filter(CompletableFuture::isDone).forEach(CompletableFuture::join);
            return turns.get() >= target;
        });
    }

    /** Stops play, and checks every game against a node that has nothing in memory. */
    void verifyAfterRestart(NodeProcess node) {
        stopping = true;
        tables.forEach(CompletableFuture::join);
        node.kill();
        node.start();
        acknowledged.forEach((seat, game) -> assertSame(seat.via(node.client()).game(), game));
        assertThat(acknowledged).isNotEmpty();
        System.out.println(turns + " turns in " + acknowledged.size() + " games are intact");
    }

    @Override
    public void close() {
        stopping = true;
        threads.shutdownNow();
    }
}
