package org.igroteka.server.analysis;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.igroteka.server.base.Refusal;
import org.igroteka.server.engine.EngineQueue;

/**
 * Does the reading and writing of records. A small record costs what any request does, and is dealt with at once. A
 * large one takes its turn in the engines' queue, and is charged to its client as engine time is.
 */
public final class Clerk {
    private static final int SMALL_BYTES = 32 * 1024;
    private static final int MAX_WAITING_BYTES = 32 * 1024 * 1024;
    private static final Duration RETRY = Duration.ofSeconds(5);

    private final EngineQueue queue;
    private final Semaphore room = new Semaphore(MAX_WAITING_BYTES);

    public Clerk(EngineQueue queue) {
        this.queue = queue;
    }

    public <T> CompletableFuture<T> run(String client, int bytes, Supplier<T> work) {
        return runInSteps(client, bytes, () -> Optional.of(work.get()));
    }

    /** Repeats a step until it has a result. */
    public <T> CompletableFuture<T> runInSteps(String client, int bytes, Supplier<Optional<T>> step) {
        Optional<T> atOnce = bytes <= SMALL_BYTES ? step.get() : Optional.empty();
        return atOnce.map(CompletableFuture::completedFuture).orElseGet(() -> enqueue(client, bytes, step));
    }

    private <T> CompletableFuture<T> enqueue(String client, int bytes, Supplier<Optional<T>> step) {
        if (!room.tryAcquire(bytes)) {
            throw Refusal.ENGINE_BUSY.because("too many large records are being read", RETRY);
        }
        CompletableFuture<T> result = new CompletableFuture<>();
        try {
            return queue.submit(client, bench -> {
                        step.get().ifPresent(result::complete);
                        return !result.isDone();
                    })
                    .whenComplete((done, failure) -> room.release(bytes))
                    .thenCompose(done -> result);
        } catch (RuntimeException e) {
            room.release(bytes);
            throw e;
        }
    }
}
