package org.igroteka.hive.eval;

import org.igroteka.hive.board.Board;
import org.igroteka.search.EvaluationCache;
import org.igroteka.search.Scores;
import org.igroteka.search.network.Accumulators;
import org.igroteka.search.network.Network;

/** Judges one board as it changes. */
public final class Evaluator {
    private static final int CACHE_BITS = 15;

    private final Board board;
    private final Features features;
    private final int[] slots = new int[Features.SLOTS];
    private final Accumulators accumulators;
    private final EvaluationCache cache = new EvaluationCache(CACHE_BITS);

    public Evaluator(Board board, Network network) {
        this.accumulators = new Accumulators(network, Features.SLOTS, Features::firstInput);
        this.board = board;
        this.features = new Features(board);
    }

    /** Centipoints for the side to act, in an undecided position with this key. */
    public int evaluate(long key) {
        int known = cache.probe(key);
        return known == EvaluationCache.MISS ? cache.store(key, evaluate()) : known;
    }

    int evaluate() {
        features.read(slots);
        return Scores.asEstimate(accumulators.evaluate(slots, board.colour()));
    }
}
