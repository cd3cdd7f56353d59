package org.igroteka.server.engine;

import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.SearchListener;

/** Engine work, done in steps. Between two steps other clients get their turn, so keep each to a second or so. */
@FunctionalInterface
public interface Job {
    /** Does the next step on an engine thread, and says whether another follows. */
    boolean step(Bench bench);

    /** What a step works with. It is good only during that step. */
    interface Bench {
        /** The engine for a position's game. It remembers this job's last step unless another job came between. */
        Engine engine(Position position);

        /** Whether the job was cancelled or the server is stopping. A search should poll this. */
        boolean isCancelled();

        /** Whether other work is waiting, for a step that could go on but need not. */
        boolean isWanted();

        /** Searches until a limit is reached or the job is cancelled. */
        default Analysis search(GameRecord game, Limits limits) {
            return engine(game.position()).search(game, limits, new SearchListener() {
                @Override
                public boolean shouldStop() {
                    return isCancelled();
                }
            });
        }
    }
}
