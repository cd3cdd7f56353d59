package org.igroteka.vasarely.engine;

import org.igroteka.search.Scores;
import org.igroteka.search.SearchContext;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Moves;

/**
 * Follows captures and promotions, and answers checks, until the evaluation can be trusted. It leaves the hash table
 * alone, since the few hits here would not repay the wait for its memory.
 */
final class Quiescence {
    /** Only recaptures are searched after this many moves. */
    private static final int MOVE_LIMIT = 3;

    private final SearchContext context;
    private final Board board;
    private final Path path;
    private final StaticEvaluation staticEval;
    private final Pruning pruning;

    Quiescence(SearchContext context, Board board, Path path, StaticEvaluation staticEval, Pruning pruning) {
        this.pruning = pruning;
        this.context = context;
        this.board = board;
        this.path = path;
        this.staticEval = staticEval;
    }

    int search(Node node, int alpha, int beta) {
        context.clearLine(node.ply);
        if (context.visit() || path.isDrawn(node) || node.ply >= Scores.MAX_PLY) {
            return Scores.DRAW;
        }
        if (staticEval.isSurelyAbove(node, beta)) {
            return node.estimate;
        }
        staticEval.evaluateLazily(node, alpha);
        int standPat = node.inCheck ? Scores.lossAt(node.ply) : node.evaluation;
        if (standPat >= beta) {
            return standPat;
        }
        node.picker.begin(Moves.NONE);
        return searchMoves(node, standPat, alpha, beta);
    }

    private int searchMoves(Node node, int standPat, int alpha, int beta) {
        int best = standPat;
        int searched = 0;
        while (best < beta) {
            int move = node.inCheck ? nextEvasion(node, best) : node.picker.nextNoisy();
            if (move == Moves.NONE) {
                break;
            }
            if (!node.inCheck) {
                boolean recaptures = Moves.to(move) == Moves.to(node.lastMove);
                int hope = pruning.hope(board, node, move);
                if (!recaptures && hope <= alpha) {
                    best = Math.max(best, hope);
                    continue;
                }
                if ((!recaptures && searched >= MOVE_LIMIT) || !node.picker.isGood(move)) {
                    continue;
                }
            }
            searched++;
            int score = -search(path.make(node, move), -beta, -Math.max(alpha, best));
            board.unmake(move);
            if (context.stopped()) {
                return Scores.DRAW;
            }
            if (score > best) {
                best = score;
                if (score > alpha) {
                    context.extendLine(node.ply, move);
                }
            }
        }
        return best;
    }

    /** Every move is tried until one is seen to escape mate. */
    private static int nextEvasion(Node node, int best) {
        return Scores.isLoss(best) ? node.picker.next() : node.picker.nextGoodNoisy();
    }
}
