package org.igroteka.vasarely.engine;

import java.util.Arrays;
import org.igroteka.search.EvaluationCache;
import org.igroteka.search.HashTable;
import org.igroteka.search.Scores;
import org.igroteka.search.network.Network;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Draws;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.eval.Evaluator;

/** A node's evaluation with correction history: less the error that searches found with the same Vegas, or other pieces. */
final class StaticEvaluation {
    private static final int ENTRIES = 1 << 14;
    private static final int LIMIT = 1_024;
    private static final int UNITS_PER_CENTIPOINT = 14;
    private static final int DEPTH_DIVISOR = 8;
    /** The quiet plies after which a lead would be worth nothing; it halves by the time that the game is drawn. */
    private static final int FADING_PLIES = 2 * Draws.QUIET_PLY_LIMIT;

    private static final int CACHE_BITS = 13;
    private static final int LAZY_MARGIN = 120;
    private static final int LAZY_PIECES = 12;

    private final Board board;
    private final Evaluator evaluator;
    private final EvaluationCache cache = new EvaluationCache(CACHE_BITS);
    private final short[] byVegas = new short[ENTRIES];
    private final short[] byOthers = new short[ENTRIES];

    StaticEvaluation(Board board, Network network) {
        this.board = board;
        this.evaluator = new Evaluator(board, network);
    }

    void clear() {
        Arrays.fill(byVegas, (short) 0);
        Arrays.fill(byOthers, (short) 0);
    }

    /** The root needs a true estimate even in check, since its children's come from it. */
    void evaluateRoot(Node root) {
        root.estimate = evaluator.evaluate();
        evaluate(root);
    }

    /** Whether a node's estimate is so far above a score that its evaluation, the dearest part of a node, surely is too. */
    boolean isSurelyAbove(Node node, int score) {
        return node.estimate - LAZY_MARGIN >= score && isEstimable(node);
    }

    /** As {@link #evaluate(Node)}, but settles for the estimate if that is far below alpha. */
    void evaluateLazily(Node node, int alpha) {
        if (node.estimate + LAZY_MARGIN <= alpha && isEstimable(node)) {
            node.evaluation = node.estimate;
        } else {
            evaluate(node);
        }
    }

    /** With few pieces, one move can change the evaluation by far more than it captures. */
    private boolean isEstimable(Node node) {
        return !node.inCheck && board.count(Pieces.WARM) + board.count(Pieces.COOL) >= LAZY_PIECES;
    }

    /** Sets a node's evaluation. */
    void evaluate(Node node) {
        if (node.inCheck) {
            node.evaluation = Node.NO_EVALUATION;
            return;
        }
        int quietPlies = Math.min(board.quietPlies(), Draws.QUIET_PLY_LIMIT);
        int corrected = uncorrected() * (FADING_PLIES - quietPlies) / FADING_PLIES
                + (byVegas[vegaSlot()] + byOthers[otherSlot()]) / UNITS_PER_CENTIPOINT;
        node.evaluation = Scores.asEstimate(corrected);
    }

    private int uncorrected() {
        int known = cache.probe(board.key());
        return known == EvaluationCache.MISS
                ? cache.store(board.key(), Scores.asEstimate(evaluator.evaluate()))
                : known;
    }

    /** A node's evaluation, or the score in its entry where the bound shows that to be nearer the truth. */
    static int bestGuess(Node node, long entry) {
        if (entry == HashTable.MISS) {
            return node.evaluation;
        }
        int score = HashTable.score(entry, node.ply);
        return !Scores.isDecisive(score) && disproves(score, HashTable.bound(entry), node.evaluation)
                ? score
                : node.evaluation;
    }

    private static boolean disproves(int score, int bound, int evaluation) {
        return (bound & (score > evaluation ? HashTable.LOWER : HashTable.UPPER)) != 0;
    }

    /** Learns from a search whose result no capture explains. */
    void learn(Node node, int score, int bound, int depth) {
        if (!node.inCheck && disproves(score, bound, node.evaluation)) {
            int error = Math.max(-LIMIT / 4, Math.min(LIMIT / 4, (score - node.evaluation) * depth / DEPTH_DIVISOR));
            add(byVegas, vegaSlot(), error);
            add(byOthers, otherSlot(), error);
        }
    }

    private static void add(short[] table, int slot, int error) {
        table[slot] = (short) (table[slot] + error - table[slot] * Math.abs(error) / LIMIT);
    }

    private int vegaSlot() {
        return (2 * (int) board.vegaKey() + board.side()) & (ENTRIES - 1);
    }

    private int otherSlot() {
        return (int) (board.key() ^ board.vegaKey()) & (ENTRIES - 1);
    }
}
