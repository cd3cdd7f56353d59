package org.igroteka.app.terminal;

import java.time.Duration;
import org.igroteka.core.engine.SearchListener;

/** Follows one search: explains a long silence, and stops the search when the person leaves. */
final class ThinkingListener implements SearchListener {
    private static final Duration PATIENCE = Duration.ofMillis(1500);

    private final Console console;
    private final long began = System.nanoTime();
    private boolean explained;

    ThinkingListener(Console console) {
        this.console = console;
    }

    @Override
    public boolean shouldStop() {
        if (!explained && System.nanoTime() - began > PATIENCE.toNanos()) {
            explained = true;
            console.println("The computer is thinking...");
        }
        return console.isAbandoned();
    }
}
