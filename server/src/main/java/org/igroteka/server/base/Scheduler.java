package org.igroteka.server.base;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Work that recurs. Each task has a thread to itself, and runs again however its last run ended. */
public final class Scheduler implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Scheduler.class);

    private final List<ScheduledExecutorService> threads = new CopyOnWriteArrayList<>();

    @SuppressWarnings("FutureReturnValueIgnored") // A task catches its own failures.
    public void every(Duration pause, String name, Runnable task) {
        ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(Threads.named(name));
        threads.add(thread);
        thread.scheduleWithFixedDelay(() -> attempt(name, task), 0, pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Runs a task that nobody waits for, and logs its failure. */
    public static void attempt(String name, Runnable task) {
        try {
            task.run();
        } catch (Problem e) {
            // The database reports its own outages, once.
            LOG.debug("{}: {}", name, e.getMessage());
        } catch (RuntimeException e) {
            LOG.error("{} failed", name, e);
        }
    }

    @Override
    public void close() {
        threads.forEach(ExecutorService::shutdown);
        threads.forEach(Threads::finish);
    }
}
