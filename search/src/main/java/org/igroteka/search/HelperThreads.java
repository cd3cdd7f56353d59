package org.igroteka.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Gives each helper a thread, and keeps the threads between searches. */
final class HelperThreads implements Helpers {
    private final List<CompletableFuture<?>> running = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "search-helper");
        thread.setDaemon(true);
        return thread;
    });

    @Override
    public void start(Runnable search) {
        running.add(CompletableFuture.runAsync(search, threads));
    }

    @Override
    public void join() {
        try {
            running.forEach(CompletableFuture::join);
        } finally {
            running.clear();
        }
    }

    @Override
    public void close() {
        threads.shutdown();
    }
}
