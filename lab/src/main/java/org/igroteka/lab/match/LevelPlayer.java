package org.igroteka.lab.match;

import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Score;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.protocols.client.EngineFault;
import org.igroteka.protocols.client.MoveRequest;
import org.igroteka.protocols.client.Player;

/** Our own engine at a level, in this process. */
final class LevelPlayer implements Player {
    private final Engine engine;
    private final int level;
    private long seed;
    private OptionalInt lastScore = OptionalInt.empty();

    LevelPlayer(Engine engine, int level) {
        this.engine = engine;
        this.level = level;
    }

    @Override
    public void newGame(GameRecord opening, long seed) {
        this.seed = seed;
        engine.reset();
    }

    @Override
    public String choose(GameRecord game, MoveRequest request) throws EngineFault {
        long deadline = System.nanoTime() + request.timeout().toNanos();
        Analysis result;
        try {
            result = engine.search(game, request.limits().withLevel(level).withSeed(seed), new SearchListener() {
                @Override
                public boolean shouldStop() {
                    return Thread.currentThread().isInterrupted() || System.nanoTime() - deadline > 0;
                }
            });
        } catch (RuntimeException e) {
            throw new EngineFault(EngineFault.Kind.CRASH, "failed with " + e);
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        lastScore = OptionalInt.of(centipoints(result.score()));
        return result.bestTurn().notation();
    }

    private static int centipoints(Score score) {
        if (score instanceof Score.Estimate estimate) {
            return estimate.centipoints();
        }
        return score instanceof Score.ForcedWin ? FORCED_WIN : -FORCED_WIN;
    }

    @Override
    public OptionalInt lastScore() {
        return lastScore;
    }

    @Override
    public void close() {
        engine.close();
    }
}
