package org.igroteka.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.igroteka.core.Game;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.vasarely.Vasarely;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What the benchmarks share: the launcher's flags, and runs short enough to try after each change. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-XX:+UseSerialGC", "--add-modules=jdk.incubator.vector"})
public abstract class Measured {
    static final Catalogue GAMES = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());

    static Game named(String id) {
        return GAMES.game(id);
    }

    static List<Position> benchPositions(Game game) {
        return GAMES.bench(game).positions().stream()
                .map(game.ruleset(game.id())::parse)
                .toList();
    }
}
