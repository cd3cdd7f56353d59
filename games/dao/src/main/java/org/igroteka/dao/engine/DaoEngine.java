package org.igroteka.dao.engine;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.search.DeepeningEngine;
import org.igroteka.search.Level;
import org.igroteka.search.Scores;
import org.igroteka.search.SplitMix;
import org.igroteka.search.network.Network;

/** Dao's engine: the shared driver, with levels that overlook moves as well as misjudge them. */
public final class DaoEngine implements Engine {
    /** A level, and the percentage of its options that it notices on each side. The giants are the easier to play. */
    private record Grade(Level level, int asGiants, int asRiders) {}

    private static final List<Grade> GRADES = List.of(
            new Grade(new Level(100, 2, 70), 6, 16),
            new Grade(new Level(100, 2, 42), 12, 26),
            new Grade(new Level(100, 2, 28), 20, 36),
            new Grade(new Level(100, 2, 22), 30, 43),
            new Grade(new Level(100, 2, 16), 47, 52),
            new Grade(new Level(100, 2, 11), 68, 63),
            new Grade(new Level(1_200, Scores.MAX_PLY, 8), 85, 74),
            new Grade(new Level(40_000, Scores.MAX_PLY, 0), 100, 100));

    private final AtomicReference<Attention> attention = new AtomicReference<>(Attention.FULL);
    private final Engine driver;

    public DaoEngine(EngineOptions options, Network network) {
        CandidateCache cache = new CandidateCache();
        driver = new DeepeningEngine(
                options,
                GRADES.stream().map(Grade::level).toList(),
                context -> new DaoSearcher(context, network, cache, attention::get));
    }

    @Override
    public synchronized Analysis search(GameRecord game, Limits limits, SearchListener listener) {
        Grade grade = GRADES.get(limits.level().orElse(Limits.MAX_LEVEL) - 1);
        long seed = limits.seed().orElseGet(SplitMix::freshSeed);
        int percent = game.position().toAct() == Side.FIRST ? grade.asGiants() : grade.asRiders();
        attention.set(new Attention(percent, Hashes.spread(Hashes.spread(seed) + game.size())));
        return driver.search(game, limits, listener);
    }

    @Override
    public void reset() {
        driver.reset();
    }

    @Override
    public void close() {
        driver.close();
    }
}
