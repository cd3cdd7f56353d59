package org.igroteka.protocols.engine;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Bench;
import org.igroteka.protocols.Daemons;
import org.igroteka.protocols.WarmUp;
import org.jspecify.annotations.Nullable;

/** The engine behind a protocol, with the settings that all three have. It is built late, so the greeting is quick. */
final class EngineHost implements AutoCloseable {
    private static final Duration FIRST_RESERVE = Duration.ofMillis(25);

    private final Game game;
    private final Bench bench;
    private final CompletableFuture<Boolean> loaded = new CompletableFuture<>();
    private EngineOptions options = EngineOptions.defaults();
    private int level = Limits.MAX_LEVEL;
    private @Nullable Engine engine;
    private volatile boolean warmUpOver;
    private Duration reserve = FIRST_RESERVE;

    EngineHost(Game game, Bench bench) {
        this.bench = bench;
        this.game = game;
    }

    /** Warms up in the background until the first real work arrives. */
    void startWarmUp() {
        Daemons.create("warm-up", this::warmUp).start();
    }

    private void warmUp() {
        try {
            WarmUp.run(game, bench, () -> warmUpOver, () -> loaded.complete(true));
        } finally {
            loaded.complete(true);
        }
    }

    /** The engine, once the warm-up has loaded its search, which would otherwise make the first move late. */
    Engine readyEngine() {
        Engine built = engine();
        loaded.join();
        return built;
    }

    void endWarmUp() {
        warmUpOver = true;
    }

    /**
     * The time to take off a search: what has passed since its command arrived and, for the first, a reserve, since the
     * code that reports a move has yet to load.
     */
    Duration takeTimeSpent(long arrivedNanos) {
        Duration spent = reserve.plusNanos(System.nanoTime() - arrivedNanos);
        reserve = Duration.ZERO;
        return spent;
    }

    static Duration timeLeft(Duration given, Duration spent) {
        return given.compareTo(spent) > 0 ? given.minus(spent) : Duration.ZERO;
    }

    Engine engine() {
        if (engine == null) {
            engine = game.newEngine(options);
        }
        return engine;
    }

    NumberOption threads(String name) {
        return new NumberOption(
                name, options.threads(), 1, EngineOptions.MAX_THREADS, value -> rebuild(options.withThreads(value)));
    }

    NumberOption hash(String name) {
        return new NumberOption(
                name, options.hashMiB(), 1, EngineOptions.MAX_HASH_MIB, value -> rebuild(options.withHashMiB(value)));
    }

    NumberOption level() {
        return new NumberOption("Level", level, 1, Limits.MAX_LEVEL, value -> level = value);
    }

    /** No limit at the top level, and otherwise those of the level. */
    Limits limits() {
        return level == Limits.MAX_LEVEL ? Limits.none() : levelLimits();
    }

    /** The level's own budget, which the top level has too. */
    Limits levelLimits() {
        return Limits.none().withLevel(level);
    }

    private void rebuild(EngineOptions wanted) {
        release();
        try {
            engine = game.newEngine(wanted);
            options = wanted;
        } catch (OutOfMemoryError e) {
            throw new InputException(
                    "out-of-range",
                    "not enough memory for a table of " + wanted.hashMiB()
                            + " MiB; give Java more with IGROTEKA_JAVA_OPTS=-Xmx...");
        }
    }

    private void release() {
        if (engine != null) {
            engine.close();
            engine = null;
        }
    }

    @Override
    public void close() {
        endWarmUp();
        release();
    }
}
