package org.igroteka.core.review;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Limits;

/** A review's searches. Each starts from a reset engine, so its result does not depend on those before it. */
public record ReviewSearch(Engine engine, Limits effort) {
    /** However small the effort, a search must see the reply to each turn. */
    private static final int LEAST_DEPTH = 2;

    private static final Limits SHALLOWEST =
            Limits.none().withDepth(LEAST_DEPTH).withNodes(2_000_000);

    public EngineLine best(GameRecord game) {
        return best(game, 1).get(0);
    }

    List<EngineLine> best(GameRecord game, int lines) {
        return search(game, List.of(), lines).lines();
    }

    /** Searches two different turns to one depth, and gives their lines in the same order. */
    public List<EngineLine> compare(GameRecord game, Turn one, Turn other) {
        List<EngineLine> both = search(game, List.of(one, other), 2).lines();
        EngineLine better = both.get(0);
        EngineLine worse = both.get(both.size() - 1);
        return EngineLines.begins(game, better, one) ? List.of(better, worse) : List.of(worse, better);
    }

    private Analysis search(GameRecord game, List<Turn> candidates, int lines) {
        Analysis found = searchAfresh(game, effort.withCandidates(candidates).withLines(lines));
        return found.depth() >= LEAST_DEPTH
                ? found
                : searchAfresh(game, SHALLOWEST.withCandidates(candidates).withLines(lines));
    }

    private Analysis searchAfresh(GameRecord game, Limits limits) {
        engine.reset();
        return engine.search(game, limits);
    }
}
