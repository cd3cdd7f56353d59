package org.igroteka.dao.engine;

import java.util.List;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.search.DeepeningEngine;
import org.igroteka.search.Level;
import org.igroteka.search.Scores;

/** Dao's engine, and the figures that go with its strength and its scale. */
public final class DaoEngine {
    public static final double CENTIPOINTS_PER_LOGIT = 200;

    public static final HostedGame.Bench BENCH = new HostedGame.Bench(
            List.of(
                    "GG9GG/GG9GG/9rr2/13/3rr1r1r4/4r1rrr4/4r1r1r4/3r2rrr4/3r2rrr4/1RR10/1RGr9/11GG/11GG g 5",
                    "GG9GG/GG9GG/2rr1rr6/7r5/4r1rrr4/5r2r4/4r1r1r4/4r4r3/13/1GR1r4rRR1/1GR1r5RR1/13/13 g 10"),
            4);

    private static final List<Level> LEVELS = List.of(
            new Level(100, 2, 400),
            new Level(150, 2, 200),
            new Level(200, 2, 100),
            new Level(300, 3, 60),
            new Level(500, 4, 30),
            new Level(1_000, 6, 15),
            new Level(2_000, 8, 5),
            new Level(4_000, Scores.MAX_PLY, 0));

    private DaoEngine() {}

    public static Engine create(EngineOptions options) {
        return new DeepeningEngine(options, LEVELS, DaoSearcher::new);
    }
}
