package org.igroteka.dao.engine;

import org.igroteka.dao.evaluation.Evaluation;
import org.igroteka.dao.rules.Board;
import org.igroteka.search.SearchContext;

/** Evaluates positions for a search. Nearly all its time goes here, so each evaluation counts as a node. */
final class Judge {
    static final int MAX_ESTIMATE = 2_500;

    private final Evaluation evaluation = new Evaluation();
    private final SearchContext context;
    private long evaluations;

    Judge(SearchContext context) {
        this.context = context;
    }

    int forGiants(Board board, boolean ridersToAct) {
        evaluations++;
        context.visit();
        return evaluation.forGiants(board, ridersToAct);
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
