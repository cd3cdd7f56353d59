package org.igroteka.server.computer;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.igroteka.server.base.RateLimiter;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Threads;
import org.jspecify.annotations.Nullable;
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
    /** Up to here a search takes a few milliseconds. It has a thread of its own, so as never to wait for a long one. */
    private static final int LAST_QUICK_LEVEL = 3;

    private final FairQueue<Task<?>> quick = new FairQueue<>(CAPACITY, CAPACITY_PER_CLIENT);
    private final FairQueue<Task<?>> slow;
    /** The top level thinks for seconds, so it too has threads of its own. */
    private final FairQueue<Task<?>> top = new FairQueue<>(CAPACITY, CAPACITY_PER_CLIENT);

    private final RateLimiter millis;
    private final List<ExecutorService> threads = new ArrayList<>();
    private volatile boolean closed;

    /** Work for an engine, which is its own until it returns. It should soon give what it has when told to stop. */
    interface Search<T> {
        T run(Engine engine, BooleanSupplier shouldStop);
    }

    private record Task<T>(String client, Game game, Search<T> search, CompletableFuture<T> result) {}

    public EnginePool(EngineSizes sizes, int secondsPerMinute) {
        Crowd crowd = new Crowd(sizes.topThreads(), top::admitted);
        millis = new RateLimiter(TimeUnit.SECONDS.toMillis(secondsPerMinute), Duration.ofMinutes(1), MINUTES_SAVED);
        slow = sizes.middleThreads() == 0 ? quick : new FairQueue<>(CAPACITY, CAPACITY_PER_CLIENT);
        threads.add(Threads.start("quick-engine", 1, () -> serve(quick, sizes.hashMiB(), null)));
        threads.add(Threads.start("top-engine", sizes.topThreads(), () -> serve(top, sizes.topHashMiB(), crowd)));
        if (sizes.middleThreads() > 0) {
            threads.add(Threads.start("engine", sizes.middleThreads(), () -> serve(slow, sizes.hashMiB(), null)));
        }
    }

    /** Refuses, with {@code engine-busy}, a client that has used up its engine time. */
    public void requireTimeLeft(String client) {
        millis.take(client, Refusal.ENGINE_BUSY, "you have used your share of engine time for now");
    }

    /** Queues a search if there is room, whatever time the client has used. Cancelling the future cancels it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Removing a task cannot fail.
    <T> Optional<CompletableFuture<T>> offer(String client, Game game, int level, Search<T> search) {
        FairQueue<Task<?>> queue = level <= LAST_QUICK_LEVEL ? quick : level < Limits.MAX_LEVEL ? slow : top;
        Task<T> task = new Task<>(client, game, search, new CompletableFuture<>());
        if (!queue.offer(client, task)) {
            return Optional.empty();
        }
        task.result().whenComplete((found, failure) -> queue.remove(client, task));
        return Optional.of(task.result());
    }

    public int waiting() {
        return Stream.of(quick, slow, top)
                .distinct()
                .mapToInt(FairQueue::waiting)
                .sum();
    }

    private void serve(FairQueue<Task<?>> queue, int hashMiB, @Nullable Crowd crowd) {
        EngineOptions options = EngineOptions.defaults().withHashMiB(hashMiB);
        Map<String, Engine> engines = new HashMap<>();
        try {
            for (Optional<Task<?>> next = queue.take(); next.isPresent(); next = queue.take()) {
                Task<?> task = next.get();
                long began = System.nanoTime();
                AtomicBoolean leaving = new AtomicBoolean();
                run(task, engines, options, () -> {
                    if (crowd != null && !leaving.get()) {
                        leaving.set(crowd.asksToLeave(System.nanoTime() - began));
                    }
                    return leaving.get();
                });
                long used = System.nanoTime() - began;
                millis.charge(task.client(), TimeUnit.NANOSECONDS.toMillis(used));
                queue.finish(task.client(), used);
                if (crowd != null && leaving.get()) {
                    crowd.left();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            engines.values().forEach(Engine::close);
        }
    }

    private <T> void run(Task<T> task, Map<String, Engine> engines, EngineOptions options, BooleanSupplier crowdedOut) {
        BooleanSupplier cancelled = () -> closed || task.result().isDone();
        try {
            if (!cancelled.getAsBoolean()) {
                Engine engine = engines.computeIfAbsent(
                        task.game().id(), id -> task.game().newEngine(options));
                T found = task.search().run(engine, () -> cancelled.getAsBoolean() || crowdedOut.getAsBoolean());
                // A search that the server's stop cut short is left for the next start.
                if (!closed) {
                    task.result().complete(found);
                }
            }
        } catch (RuntimeException | Error e) {
            // An engine that threw may have left its board half changed.
            engines.values().forEach(Engine::close);
            engines.clear();
            LOG.error("A search failed", e);
            task.result().completeExceptionally(e);
        }
    }

    @Override
    public void close() {
        closed = true;
        quick.close();
        slow.close();
        top.close();
        threads.forEach(Threads::finish);
    }
}
