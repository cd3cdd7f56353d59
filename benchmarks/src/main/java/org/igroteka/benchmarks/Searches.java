package org.igroteka.benchmarks;

import java.util.List;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** The time for a node of each game's search, in a JVM of its own and in one that has run all three games. */
@Warmup(iterations = 3, time = 1)
public class Searches extends Measured {
    private static final int NODES = 100_000;
    private static final int HASH_MIB = 4;
    private static final int ROUNDS_IN_COMPANY = 5;

    @Param({"hive", "dao", "vasarely"})
    public String game = "";

    @Param({"false", "true"})
    public boolean afterAllGames;

    private Runnable search = () -> {};

    @Setup
    public void setUp() {
        if (afterAllGames) {
            List<Runnable> all = GAMES.games().stream().map(Searches::searchOf).toList();
            for (int round = 0; round < ROUNDS_IN_COMPANY; round++) {
                all.forEach(Runnable::run);
            }
        }
        search = searchOf(named(game));
    }

    private static Runnable searchOf(Game game) {
        Engine engine = game.newEngine(EngineOptions.defaults().withHashMiB(HASH_MIB));
        List<GameRecord> roots =
                benchPositions(game).stream().map(GameRecord::from).toList();
        Limits limits = Limits.none().withNodes(NODES / roots.size());
        return () -> {
            engine.reset();
            roots.forEach(root -> engine.search(root, limits));
        };
    }

    @Benchmark
    @OperationsPerInvocation(NODES)
    public void node() {
        search.run();
    }
}
