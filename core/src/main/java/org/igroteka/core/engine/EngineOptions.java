package org.igroteka.core.engine;

/** What an engine may use of the machine. */
public final class EngineOptions {
    public static final int MAX_THREADS = 256;
    public static final int MAX_HASH_MIB = 8192;

    private static final EngineOptions DEFAULTS = new EngineOptions(1, 16);

    private final int threads;
    private final int hashMiB;

    private EngineOptions(int threads, int hashMiB) {
        this.threads = threads;
        this.hashMiB = hashMiB;
    }

    /** One thread and 16 MiB. */
    public static EngineOptions defaults() {
        return DEFAULTS;
    }

    public EngineOptions withThreads(int threads) {
        return new EngineOptions(Limits.within("threads", threads, 1, MAX_THREADS), hashMiB);
    }

    public EngineOptions withHashMiB(int hashMiB) {
        return new EngineOptions(threads, Limits.within("hash size", hashMiB, 1, MAX_HASH_MIB));
    }

    public int threads() {
        return threads;
    }

    public int hashMiB() {
        return hashMiB;
    }
}
