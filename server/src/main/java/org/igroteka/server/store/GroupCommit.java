package org.igroteka.server.store;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Threads;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/**
 * Commits together the writes that arrived while the last commit was reaching the disk. Each caller still waits for its
 * own commit, but a slow disk then limits commits a second and not writes a second.
 */
final class GroupCommit implements AutoCloseable {
    private static final int MAX_GROUP = 128;
    private static final Duration IDLE_CHECK = Duration.ofMillis(100);

    private final Supplier<Jdbi> jdbi;
    private final BlockingQueue<Write<?>> waiting = new LinkedBlockingQueue<>();
    private final ExecutorService threads;
    private volatile boolean closed;

    private record Write<T>(String key, boolean alone, Function<Handle, T> work, CompletableFuture<T> result) {
        /** Does the work, and returns what reports it once it is committed. */
        Runnable perform(Handle handle) {
            T value = work.apply(handle);
            return () -> result.complete(value);
        }
    }

    GroupCommit(Supplier<Jdbi> jdbi, int writers) {
        this.jdbi = jdbi;
        this.threads = Threads.start("writer", writers, this::serve);
    }

    <T> T write(String key, boolean alone, Function<Handle, T> work) {
        Write<T> write = new Write<>(key, alone, work, new CompletableFuture<>());
        waiting.add(write);
        if (closed && waiting.remove(write)) {
            throw Problem.unavailable("the server is stopping");
        }
        return Threads.await(write.result());
    }

    private void serve() {
        try {
            while (!closed || !waiting.isEmpty()) {
                Write<?> first = waiting.poll(IDLE_CHECK.toMillis(), TimeUnit.MILLISECONDS);
                if (first != null) {
                    List<Write<?>> group = new ArrayList<>(List.of(first));
                    waiting.drainTo(group, MAX_GROUP);
                    commitAll(group);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void commitAll(List<Write<?>> writes) {
        // Groups that lock rows in one order cannot deadlock.
        List<Write<?>> together = writes.stream()
                .filter(write -> !write.alone())
                .sorted(Comparator.comparing(Write::key))
                .toList();
        if (!together.isEmpty()) {
            commit(together);
        }
        writes.stream().filter(Write::alone).forEach(write -> commit(List.of(write)));
    }

    private void commit(List<Write<?>> group) {
        List<Runnable> reports = new ArrayList<>();
        AtomicBoolean blameWork = new AtomicBoolean();
        try {
            jdbi.get().useTransaction(handle -> {
                blameWork.set(true);
                group.forEach(write -> reports.add(write.perform(handle)));
                blameWork.set(false);
            });
            reports.forEach(Runnable::run);
        } catch (RuntimeException | Error e) {
            if (blameWork.get() && group.size() > 1 && !(e instanceof JdbiException)) {
                // One write refused to go on, which must not fail the rest.
                group.forEach(write -> commit(List.of(write)));
            } else {
                group.forEach(write -> write.result().completeExceptionally(e));
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        Threads.finish(threads);
    }
}
