package org.igroteka.lab;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A fixed team of threads that all run the same task, each knowing its number. */
public final class Workers implements AutoCloseable {
    private final int count;
    private final ExecutorService pool;

    public Workers(int count) {
        this.count = count;
        this.pool = Executors.newFixedThreadPool(count);
    }

    public int count() {
        return count;
    }

    /** Returns when all have finished. An interrupt of the caller ends them, and is a {@link CancellationException}. */
    public void runOnEach(IntConsumer task) {
        List<Callable<Object>> tasks = IntStream.range(0, count)
                .mapToObj(worker -> Executors.callable(() -> task.accept(worker)))
                .toList();
        try {
            for (Future<Object> finished : pool.invokeAll(tasks)) {
                finished.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
