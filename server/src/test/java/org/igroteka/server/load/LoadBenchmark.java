package org.igroteka.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.GameRecord;
import org.igroteka.play.games.BySide;
import org.igroteka.server.DatabaseKind;
import org.igroteka.server.Fixtures;
import org.igroteka.server.NodeProcess;
import org.igroteka.server.players.Players;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures a server process of its own, on loopback. It is no part of {@code mvn verify}: docs/hosting.md says how to
 * run it. It fails only if something is lost.
 */
class LoadBenchmark {
    private static final DatabaseKind DATABASE =
            DatabaseKind.valueOf(System.getProperty("load.db", "sqlite").toUpperCase(Locale.ROOT));
    private static final int GAMES = bounded("load.games", Integer.getInteger("load.games", 2_000), 10_000);
    private static final int SECONDS = bounded("load.seconds", Integer.getInteger("load.seconds", 6), 60);
    private static final List<Integer> RATES = Stream.of(
                    System.getProperty("load.rates", "1000,1500,2000,3000,5000").split(","))
            .map(rate -> bounded("load.rates", Integer.parseInt(rate), 10_000))
            .toList();

    private static final List<String> JVM =
            List.of(System.getProperty("load.jvm", "-Xmx1g -XX:+UseG1GC -XX:+UseTransparentHugePages")
                    .split(" "));
    private static final List<String> RULESETS = List.of("hive:mlp", "dao", "vasarely");
    private static final int SCRIPTS = 30;
    private static final int ACCOUNTS = 100;
    private static final int CONNECTIONS = 100;
    private static final int SETUP_CONNECTIONS = 6;
    private static final int WARM_UP_RATE = 700;
    private static final int WARM_UP_SECONDS = bounded("load.warmup", Integer.getInteger("load.warmup", 60), 300);
    private static final double TARGET_MILLIS = 100;
    /** An action this late is not sent, so that a run ends on time however slow the server is. */
    private static final Duration HOPELESS = Duration.ofSeconds(3);

    @TempDir
    private Path folder;

    private final List<Table> tables = new CopyOnWriteArrayList<>();
    private int scheduled;
    private int played;

    private interface Work {
        void run(HttpConnection http, int item) throws IOException;
    }

    private static int bounded(String name, int value, int max) {
        assertThat(value).as(name).isBetween(1, max);
        return value;
    }

    @Test
    void manyGames() throws IOException {
        int actions = (WARM_UP_RATE * WARM_UP_SECONDS
                                + RATES.stream()
                                        .mapToInt(rate -> rate * SECONDS)
                                        .sum())
                        / GAMES
                + 1;
        List<Script> scripts = IntStream.range(0, SCRIPTS)
                .mapToObj(i -> Script.from(
                        Script.play(
                                RULESETS.get(i % RULESETS.size()),
                                bounded("actions a game", actions, 500),
                                new Random(i)),
                        0))
                .toList();
        try (NodeProcess node = new NodeProcess(DATABASE.create(folder), folder, JVM)) {
            List<String> keys = IntStream.range(0, ACCOUNTS)
                    .mapToObj(i -> node.client().signUp("player" + i).headers().get(Players.HEADER))
                    .toList();
            try (SocketReader reader = new SocketReader()) {
                share(node, SETUP_CONNECTIONS, 0, GAMES, (http, i) -> {
                    BySide<String> pair = new BySide<>(keys.get(i % ACCOUNTS), keys.get((i + 1) % ACCOUNTS));
                    Table table = Table.rated(scripts.get(i % SCRIPTS), pair, http);
                    table.connect(reader, node.client().port());
                    tables.add(table);
                });
                System.out.printf(
                        "%s, %d rated games, %d sockets; the first line is the warm-up%n", DATABASE, GAMES, 2 * GAMES);
                measure(node, WARM_UP_RATE, WARM_UP_SECONDS);
                for (int rate : RATES) {
                    if (!measure(node, rate, SECONDS)) {
                        break;
                    }
                }
            } finally {
                System.out.println("The node's log: " + node.output());
            }
            node.kill();
            node.start();
            share(node, SETUP_CONNECTIONS, 0, GAMES, (http, i) -> tables.get(i).assertStored(http));
            System.out.println(played + " actions reached both players, and are intact after kill -9");
            finish(node);
        }
    }

    /** Ends every game, as fast as the server takes the results. */
    private void finish(NodeProcess node) {
        long began = System.nanoTime();
        share(node, SETUP_CONNECTIONS, 0, GAMES, (http, i) -> tables.get(i).resign(http));
        System.out.printf(Locale.ROOT, "%.0f rated results a second%n", GAMES * 1e9 / (System.nanoTime() - began));
        int counted = IntStream.range(0, ACCOUNTS)
                .flatMap(i -> node.client().get("/api/players/player" + i).ok().findValues("games").stream()
                        .mapToInt(JsonNode::asInt))
                .sum();
        assertThat(counted).isEqualTo(2 * GAMES);
    }

    /** Plays at a fixed rate, whether or not the server keeps up, and says whether it kept within the target. */
    private boolean measure(NodeProcess node, int rate, int seconds) {
        Queue<Long> latencies = new ConcurrentLinkedQueue<>();
        int first = scheduled;
        int count = rate * seconds;
        AtomicInteger sent = new AtomicInteger();
        Duration cpuBefore = cpu(node);
        long began = System.nanoTime() + TimeUnit.SECONDS.toNanos(1) / 2;
        share(node, CONNECTIONS, first, first + count, (http, i) -> {
            long due = began + TimeUnit.SECONDS.toNanos(i - first) / rate;
            while (System.nanoTime() < due) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            if (System.nanoTime() - due < HOPELESS.toNanos()) {
                tables.get(i % GAMES).play(http, due, latencies);
                sent.incrementAndGet();
            }
        });
        double achieved = sent.get() * 1e9 / (System.nanoTime() - began);
        scheduled += count;
        played += sent.get();
        Fixtures.eventually(
                "every event has arrived",
                () -> latencies.size() == sent.get() && tables.stream().allMatch(Table::bothHeardEverything));
        System.out.printf(
                Locale.ROOT,
                "asked %5d/s, got %5.0f/s: median %.1f ms, p99 %.1f ms, max %.1f ms; server CPU %.2f ms an action%n",
                rate,
                achieved,
                millis(latencies, 0.5),
                millis(latencies, 0.99),
                millis(latencies, 1),
                cpu(node).minus(cpuBefore).toMillis() / (double) sent.get());
        return sent.get() == count && millis(latencies, 0.99) < TARGET_MILLIS;
    }

    /** Plays the same positions as moves 10 on of one game and as moves 1,000 on of another, turn about. */
    @Test
    void longGame() throws IOException {
        int early = 10;
        int late = 1_000;
        int measured = 40;
        int pairs = 5;
        try (NodeProcess node = new NodeProcess(DATABASE.create(folder), folder, JVM);
                HttpConnection http = new HttpConnection(node.client().port())) {
            Map<String, List<Long>> times = new TreeMap<>();
            for (int pair = 0; pair < pairs; pair++) {
                GameRecord game = Script.play("hive:mlp", late + measured, new Random(pair));
                Map<Integer, Table> twins = Map.of(
                        early,
                        playedTo(early, Script.from(game, late - early), http),
                        late,
                        playedTo(late, Script.from(game, 0), http));
                for (int i = 0; i < measured; i++) {
                    boolean since = i % 2 == 0;
                    for (int move : i % 4 < 2 ? List.of(early, late) : List.of(late, early)) {
                        long began = System.nanoTime();
                        twins.get(move).play(http, since);
                        long took = System.nanoTime() - began;
                        times.computeIfAbsent(
                                        (since ? "with since" : "whole game") + ", move " + move,
                                        key -> new ArrayList<>())
                                .add(took);
                    }
                }
            }
            times.forEach((name, nanos) ->
                    System.out.printf(Locale.ROOT, "%s, %s: median %.2f ms%n", DATABASE, name, millis(nanos, 0.5)));
        }
    }

    private static Table playedTo(int index, Script script, HttpConnection http) throws IOException {
        Table table = Table.casual(script, http);
        for (int i = 0; i < index; i++) {
            table.play(http, true);
        }
        return table;
    }

    /** Deals numbered items out to connections, so that one game's items come to one connection, in order. */
    private static void share(NodeProcess node, int connections, int from, int to, Work work) {
        Fixtures.race(connections, connection -> {
            try (HttpConnection http = new HttpConnection(node.client().port())) {
                for (int item = from; item < to; item++) {
                    if (item % GAMES % connections == connection) {
                        work.run(http, item);
                    }
                }
                return true;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static Duration cpu(NodeProcess node) {
        return node.handle().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private static double millis(Collection<Long> nanos, double quantile) {
        return nanos.stream()
                        .sorted()
                        .skip((long) (quantile * (nanos.size() - 1)))
                        .findFirst()
                        .orElseThrow()
                / 1e6;
    }
}
