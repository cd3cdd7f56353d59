package org.igroteka.search;

/** Runs the searches that help an engine's main one. */
interface Helpers {
    /** For an engine with one thread, which is all that a browser has. */
    Helpers NONE = search -> {};

    static Helpers forThreads(int threads) {
        return Platform.isBrowser() || threads == 1 ? NONE : new HelperThreads();
    }

    void start(Runnable search);

    /** Waits for every search that was started. */
    default void join() {}

    default void close() {}
}
