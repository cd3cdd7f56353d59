package org.igroteka.dao.engine;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.eval.Evaluator;
import org.igroteka.dao.eval.Hunt;
import org.igroteka.search.SearchContext;
import org.igroteka.search.network.Network;

/** Evaluates positions for a search. Nearly all its time goes here, so each evaluation counts as a node. */
final class CountingEvaluator {
    static final int MAX_ESTIMATE = 2_500;

    private final Evaluator evaluator;
    private final Hunt hunt = new Hunt();
    private final SearchContext context;
    private long evaluations;
    private boolean hunting;

    CountingEvaluator(SearchContext context, Network network) {
        this.evaluator = new Evaluator(network);
        this.context = context;
    }

    /** The hunt counts only once it is on, or it would lure the riders into holding a third giant too soon. */
    void setUp(Board root) {
        hunting = hunt.isOn(root);
    }

    int forGiants(Board board, boolean ridersToAct) {
        evaluations++;
        context.visit();
        return evaluator.forGiants(board, ridersToAct) - (hunting ? hunt.closeness(board) : 0);
    }

    /** The worth of the start of a turn to the side that takes it. */
    int forMover(Board board) {
        int forGiants = Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, forGiants(board, board.ridersToAct())));
        return board.ridersToAct() ? -forGiants : forGiants;
    }

    /** A running count. */
    long evaluations() {
        return evaluations;
    }
}
