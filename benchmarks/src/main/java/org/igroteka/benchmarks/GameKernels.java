package org.igroteka.benchmarks;

import java.util.List;
import org.igroteka.core.Position;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each game's move generation, make and unmake: a shallow perft of its bench positions. */
public class GameKernels extends Measured {
    private static final int DEPTH = 3;

    @Param({"hive", "dao", "vasarely"})
    public String game = "";

    private List<Position> positions = List.of();

    @Setup
    public void setUp() {
        positions = benchPositions(named(game));
    }

    @Benchmark
    public long perft() {
        return positions.stream().mapToLong(position -> position.perft(DEPTH)).sum();
    }
}
