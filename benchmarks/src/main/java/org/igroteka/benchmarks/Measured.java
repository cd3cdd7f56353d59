package org.igroteka.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.igroteka.core.Position;
import org.igroteka.core.spi.HostedGame;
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
    static final List<HostedGame> GAMES =
            List.of(HostedGame.of(Hive.game()), HostedGame.of(Dao.game()), HostedGame.of(Vasarely.game()));

    static HostedGame named(String id) {
        return GAMES.stream().filter(game -> game.id().equals(id)).findFirst().orElseThrow();
    }

    static List<Position> benchPositions(HostedGame game) {
        return game.bench().positions().stream()
                .map(game.ruleset(game.id())::parse)
                .toList();
    }
}
