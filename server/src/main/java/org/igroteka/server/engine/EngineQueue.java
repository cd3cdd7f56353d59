package org.igroteka.server.engine;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;
import org.igroteka.core.engine.Engine;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.RateLimiter;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.base.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs all engine work, off the request threads. Memory is bounded because each thread has one engine for each game,
 * and waiting is bounded and fair.
 */
public final class EngineQueue implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EngineQueue.class);
    private static final int CAPACITY = 1024;
    private static final int CAPACITY_PER_CLIENT = 64;
    private static final int MINUTES_SAVED = 5;
    private static final Duration RETRY = Duration.ofSeconds(2);

    private final FairQueue<Task> queue = new FairQueue<>(CAPACITY, CAPACITY_PER_CLIENT);
    private final RateLimiter millis;
    private final ExecutorService threads;
    private volatile boolean closed;

    /** A job in the queue. It is compared by identity, as its future is. */
    private record Task(String client, Job job, CompletableFuture<Void> done) {}

    public EngineQueue(int threadCount, int secondsPerMinute) {
        millis = new RateLimiter(TimeUnit.SECONDS.toMillis(secondsPerMinute), Duration.ofMinutes(1), MINUTES_SAVED);
        threads = Threads.start("engine", threadCount, () -> new Worker().serve());
    }

    /** Refuses, with {@code engine-busy}, a client that has used up its engine time. */
    public void requireTimeLeft(String client) {
        millis.take(client, Refusal.ENGINE_BUSY, "you have used your share of engine time for now");
    }

    /** Queues a job, or refuses with {@code engine-busy}. Cancelling the future cancels the job. */
    public CompletableFuture<Void> submit(String client, Job job) {
        requireTimeLeft(client);
        return offer(client, job)
                .orElseThrow(() -> Refusal.ENGINE_BUSY.because("the engine has too much to do", RETRY));
    }

    /** As {@link #submit}, for work of one step that has a result. */
    public <T> CompletableFuture<T> compute(String client, Function<Job.Bench, T> work) {
        AtomicReference<T> result = new AtomicReference<>();
        return submit(client, bench -> {
                    result.set(work.apply(bench));
                    return false;
                })
                .thenApply(done -> Objects.requireNonNull(result.get()));
    }

    /** Queues work that is owed whatever time the client has used, if there is room. */
    @SuppressWarnings("FutureReturnValueIgnored") // Removing a task cannot fail.
    Optional<CompletableFuture<Void>> offer(String client, Job job) {
        Task task = new Task(client, job, new CompletableFuture<>());
        if (!queue.offer(client, task)) {
            return Optional.empty();
        }
        task.done().whenComplete((result, failure) -> queue.remove(client, task));
        return Optional.of(task.done());
    }

    public int waiting() {
        return queue.waiting();
    }

    @Override
    public void close() {
        closed = true;
        queue.close();
        Threads.finish(threads);
    }

    /** One thread and its engines. */
    private final class Worker {
        private final Map<String, Engine> engines = new HashMap<>();
        /** The job that each engine last worked for. */
        private final Map<String, Job> lastJobs = new HashMap<>();

        void serve() {
            try {
                for (Optional<Task> task = queue.take(); task.isPresent(); task = queue.take()) {
                    run(task.get());
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } finally {
                engines.values().forEach(Engine::close);
            }
        }

        private void run(Task task) {
            long began = System.nanoTime();
            boolean more = step(task);
            long used = System.nanoTime() - began;
            millis.charge(task.client(), TimeUnit.NANOSECONDS.toMillis(used));
            if (more) {
                queue.requeue(task.client(), task, used);
            } else {
                queue.finish(task.client(), used);
                task.done().complete(null);
            }
        }

        private boolean step(Task task) {
            try {
                if (closed) {
                    throw Problem.unavailable("the server is stopping");
                }
                return !task.done().isDone() && task.job().step(benchFor(task));
            } catch (Problem | InputException e) {
                task.done().completeExceptionally(e);
            } catch (RuntimeException | Error e) {
                LOG.error("An engine job failed", e);
                // An engine that threw may have left its board half changed.
                engines.values().forEach(Engine::close);
                engines.clear();
                task.done().completeExceptionally(Refusal.INTERNAL.because("the engine failed"));
            }
            return false;
        }

        private Job.Bench benchFor(Task task) {
            return new Job.Bench() {
                @Override
                public Engine engine(Position position) {
                    Game game = position.ruleset().game();
                    Engine engine = engines.computeIfAbsent(game.id(), id -> game.newEngine());
                    // What a deep search left in the hash table would make a weak level strong.
                    if (!task.job().equals(lastJobs.put(game.id(), task.job()))) {
                        engine.reset();
                    }
                    return engine;
                }

                @Override
                public boolean isCancelled() {
                    return closed || task.done().isDone();
                }

                @Override
                public boolean isWanted() {
                    return queue.waiting() > 0;
                }
            };
        }
    }
}
