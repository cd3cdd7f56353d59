package org.igroteka.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.server.base.Quotas;
import org.igroteka.vasarely.Vasarely;

/** What many tests share. */
public final class Fixtures {
    public static final Catalogue GAMES = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());
    /** Room for any test, with one engine thread as on a small machine. */
    public static final Quotas ROOMY = new Quotas(1_000_000, 1_000_000, 1_000_000, 1_000_000, 1_000_000, 1);
    /** How long a test waits for what must happen. Only a failing test waits this long. */
    public static final Duration PATIENCE = Duration.ofSeconds(90);

    private Fixtures() {}

    public static void eventually(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as("gave up waiting until " + what)
                    .isNegative();
            pause(Duration.ofMillis(40));
        }
    }

    public static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Starts all the calls at the same moment, and returns their results in order. */
    public static <T> List<T> race(int count, IntFunction<T> call) {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        CompletableFuture<Void> gun = new CompletableFuture<>();
        List<CompletableFuture<T>> runners = IntStream.range(0, count)
                .mapToObj(i -> gun.thenApplyAsync(go -> call.apply(i), threads))
                .toList();
        gun.complete(null);
        try {
            return runners.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdown();
        }
    }

    public static List<String> strings(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
