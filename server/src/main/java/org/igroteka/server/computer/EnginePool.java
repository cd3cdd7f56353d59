package org.igroteka.server.computer;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.igroteka.core.Game;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.server.base.RateLimiter;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The threads that search, apart from those that answer requests. Memory is bounded because each thread has one engine
 * for each game, and waiting is bounded and fair.
 */
public final class EnginePool implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EnginePool.class);
    private static final int CAPACITY = 1024;
    private static final int CAPACITY_PER_CLIENT = 64;
    private static final int MINUTES_SAVED = 5;

    private final FairQueue<Task> queue = new FairQueue<>(CAPACITY, CAPACITY_PER_CLIENT);
    private final EngineOptions options;
    private final RateLimiter millis;
    private final ExecutorService threads;
    private volatile boolean closed;

    /** Work for an engine, which is its own until it returns. It should stop soon after it is cancelled. */
    interface Search {
        void run(Engine engine, BooleanSupplier cancelled);
    }

    /** Of one client's tasks, the one that is due first is served first. */
    private record Task(String client, Game game, long due, Search search, CompletableFuture<Void> done)
            implements Comparable<Task> {
        @Override
        public int compareTo(Task other) {
            return Long.signum(due - other.due);
        }
    }

    public EnginePool(EngineSizes sizes, int secondsPerMinute) {
        options = EngineOptions.defaults().withHashMiB(sizes.hashMiB());
        millis = new RateLimiter(TimeUnit.SECONDS.toMillis(secondsPerMinute), Duration.ofMinutes(1), MINUTES_SAVED);
        threads = Threads.start("engine", sizes.threads(), this::serve);
    }

    /** Refuses, with {@code engine-busy}, a client that has used up its engine time. */
    public void requireTimeLeft(String client) {
        millis.take(client, Refusal.ENGINE_BUSY, "you have used your share of engine time for now");
    }

    /**
     * Queues a search if there is room, whatever time the client has used. Cancelling the future cancels the search.
     *
     * @param patience for how long the same client's later searches may go ahead of this one
     */
    @SuppressWarnings("FutureReturnValueIgnored") // Removing a task cannot fail.
    Optional<CompletableFuture<Void>> offer(String client, Game game, Duration patience, Search search) {
        Task task = new Task(client, game, System.nanoTime() + patience.toNanos(), search, new CompletableFuture<>());
        if (!queue.offer(client, task)) {
            return Optional.empty();
        }
        task.done().whenComplete((result, failure) -> queue.remove(client, task));
        return Optional.of(task.done());
    }

    public int waiting() {
        return queue.waiting();
    }

    private void serve() {
        Map<String, Engine> engines = new HashMap<>();
        try {
            for (Optional<Task> next = queue.take(); next.isPresent(); next = queue.take()) {
                Task task = next.get();
                long began = System.nanoTime();
                run(task, engines);
                long used = System.nanoTime() - began;
                millis.charge(task.client(), TimeUnit.NANOSECONDS.toMillis(used));
                queue.finish(task.client(), used);
                task.done().complete(null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            engines.values().forEach(Engine::close);
        }
    }

    private void run(Task task, Map<String, Engine> engines) {
        BooleanSupplier cancelled = () -> closed || task.done().isDone();
        try {
            if (!cancelled.getAsBoolean()) {
                Game game = task.game();
                task.search().run(engines.computeIfAbsent(game.id(), id -> game.newEngine(options)), cancelled);
            }
        } catch (RuntimeException | Error e) {
            // An engine that threw may have left its board half changed.
            engines.values().forEach(Engine::close);
            engines.clear();
            LOG.error("A search failed", e);
        }
    }

    @Override
    public void close() {
        closed = true;
        queue.close();
        Threads.finish(threads);
    }
}
