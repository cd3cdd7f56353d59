package org.igroteka.core.review;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Limits;

/** A review's searches. Each starts from a reset engine, so its result does not depend on those before it. */
record ReviewSearch(Engine engine, Limits effort) {
    /** However small the effort, a search must see the reply to each turn. */
    private static final int LEAST_DEPTH = 2;

    private static final Limits SHALLOWEST =
            Limits.none().withDepth(LEAST_DEPTH).withNodes(2_000_000);

    EngineLine best(GameRecord game) {
        return search(game, List.of()).lines().get(0);
    }

    /** Searches two turns to one depth. The better comes first; the list is empty if the search showed nothing. */
    List<EngineLine> compare(GameRecord game, Turn one, Turn other) {
        Analysis both = search(game, List.of(one, other));
        return both.depth() == 0 ? List.of() : both.lines();
    }

    private Analysis search(GameRecord game, List<Turn> candidates) {
        Analysis found = searchAfresh(game, effort, candidates);
        return found.depth() >= LEAST_DEPTH ? found : searchAfresh(game, SHALLOWEST, candidates);
    }

    private Analysis searchAfresh(GameRecord game, Limits limits, List<Turn> candidates) {
        engine.reset();
        return engine.search(game, limits.withCandidates(candidates).withLines(Math.max(1, candidates.size())));
    }
}
