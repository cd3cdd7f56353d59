package org.igroteka.dao.engine;

import org.igroteka.dao.board.Board;

/** The turns to search in a position. Choosing them is most of a search's work, so recent choices are kept. */
final class Candidates {
    private final RiderTurns riderTurns;
    private final GiantTurns giantTurns;
    private final CandidateCache cache;

    Candidates(CountingEvaluator evaluator, CandidateCache cache) {
        this.cache = cache;
        riderTurns = new RiderTurns(evaluator);
        giantTurns = new GiantTurns(evaluator);
    }

    TurnList atRoot(Board board, Attention attention) {
        return generate(board, Breadth.ROOT, attention);
    }

    /** Writes the turns for a search of this depth, and returns their number. With no depth, giants only threaten. */
    int list(Board board, long key, int depth, long[] out) {
        int tier = Breadth.tier(depth);
        Breadth breadth = Breadth.ofTier(tier);
        if (tier == 0 && !board.ridersToAct()) {
            return copy(giantTurns.threats(board, breadth), out);
        }
        int count = cache.probe(key, tier, out);
        if (count == CandidateCache.MISS) {
            count = copy(generate(board, breadth, Attention.FULL), out);
            cache.store(key, tier, out, count);
        }
        return count;
    }

    void forget() {
        cache.clear();
        riderTurns.forget();
    }

    private TurnList generate(Board board, Breadth breadth, Attention attention) {
        return board.ridersToAct()
                ? riderTurns.generate(board, breadth, attention)
                : giantTurns.generate(board, breadth, attention);
    }

    private static int copy(TurnList list, long[] out) {
        for (int i = 0; i < list.size(); i++) {
            out[i] = list.turn(i);
        }
        return list.size();
    }
}
