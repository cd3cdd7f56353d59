package org.igroteka.dao.engine;

import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.tactics.Proof;
import org.igroteka.search.Scores;

/**
 * Lets the engine announce only what is proved. A win or loss from the selective search is checked exhaustively, and
 * until that succeeds it is reported as an estimate above all others.
 */
final class ProofCheck {
    /** An unproved win is worth this, less its plies. */
    private static final int LIKELY_WIN = CountingEvaluator.MAX_ESTIMATE + 500;

    private static final int WIN = Scores.winAt(0);
    /** A defence against more turns than this is too dear to rule out. */
    private static final int LONGEST_PROOF = 2;
    // A proof cannot be interrupted, so it gets a small share of the work done so far.
    private static final long LEAST_BUDGET = 4_000;
    private static final long MOST_BUDGET = 200_000;
    private static final int PROOF_MEMORY_BITS = 14;

    private final Proof proof = new Proof(PROOF_MEMORY_BITS);
    private final long[] undos = new long[Board.MOVES_IN_A_TURN];
    private final CountingEvaluator evaluator;
    private long workAtStart;
    private long nextAttempt;
    private long provedTurn;
    private int wonWithin;
    private int lostWithin;

    ProofCheck(CountingEvaluator evaluator) {
        this.evaluator = evaluator;
    }

    void setUp() {
        workAtStart = evaluator.evaluations();
        nextAttempt = 0;
        provedTurn = Actions.NO_TURN;
        lostWithin = 0;
    }

    void forget() {
        proof.forget();
    }

    /** A turn after which the opponent cannot win at once, or {@link Actions#NO_TURN}. */
    long safeTurn(Board board) {
        return proof.defence(board, 1, Long.MAX_VALUE);
    }

    /** A bound of the driver's window, on the search's scale. */
    static int toSearch(int bound) {
        int size = Math.abs(bound);
        if (size <= LIKELY_WIN - Scores.MAX_PLY || Scores.isDecisive(bound)) {
            return bound;
        }
        return Integer.signum(bound) * Scores.winAt(Math.max(0, LIKELY_WIN - size));
    }

    /** The search's score for a root turn, as it may be reported. Only the best turn so far is worth a proof. */
    int toReport(Board board, long turn, int score, boolean best) {
        int plies = WIN - Math.abs(score);
        if (!Scores.isDecisive(score) || plies <= 2) {
            return score;
        }
        int turns = (plies + 1) / 2;
        if (score > 0) {
            boolean proved = (turn == provedTurn && wonWithin <= turns) || (best && proveWin(board, turn, turns));
            return proved ? score : LIKELY_WIN - plies;
        }
        boolean proved = lostWithin > 0 || (best && proveLoss(board, turns));
        return proved ? Scores.lossAt(Math.max(plies, 2 * lostWithin)) : plies - LIKELY_WIN;
    }

    private boolean proveWin(Board board, long turn, int turns) {
        board.makeTurn(turn, undos, 0);
        boolean proved = hasNoDefence(board, turns - 1);
        board.unmakeTurn(turn, undos, 0);
        if (proved) {
            provedTurn = turn;
            wonWithin = turns;
        }
        return proved;
    }

    private boolean proveLoss(Board board, int turns) {
        lostWithin = hasNoDefence(board, turns) ? turns : 0;
        return lostWithin > 0;
    }

    private boolean hasNoDefence(Board board, int turns) {
        long work = evaluator.evaluations() - workAtStart;
        if (turns > LONGEST_PROOF || work < nextAttempt) {
            return false;
        }
        long defence = proof.defence(board, turns, Math.max(LEAST_BUDGET, Math.min(work, MOST_BUDGET)));
        if (defence != Actions.NO_TURN) {
            nextAttempt = work + work / 2;
        }
        return defence == Actions.NO_TURN;
    }
}
