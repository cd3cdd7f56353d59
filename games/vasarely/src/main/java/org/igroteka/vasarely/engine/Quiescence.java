package org.igroteka.vasarely.engine;

import org.igroteka.search.HashTable;
import org.igroteka.search.Scores;
import org.igroteka.search.SearchContext;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.eval.Exchange;

/** Follows captures and promotions, and answers checks, until the evaluation can be trusted. */
final class Quiescence {
    /** What a capture may gain besides its victim. */
    private static final int DELTA_MARGIN = 170;
    /** Only recaptures are searched after this many moves. */
    private static final int MOVE_LIMIT = 3;

    private final SearchContext context;
    private final HashTable table;
    private final Board board;
    private final Path path;
    private final Judge judge;

    Quiescence(SearchContext context, Board board, Path path, Judge judge) {
        this.context = context;
        this.table = context.table();
        this.board = board;
        this.path = path;
        this.judge = judge;
    }

    int search(Node node, int alpha, int beta) {
        context.clearLine(node.ply);
        if (context.visit() || path.isDrawn(node) || node.ply >= Scores.MAX_PLY) {
            return Scores.DRAW;
        }
        if (judge.isSurelyAbove(node, beta)) {
            return node.estimate;
        }
        long entry = table.probe(board.key());
        if (entry != HashTable.MISS && beta - alpha == 1 && Pruning.trustsTable(board)) {
            int score = HashTable.score(entry, node.ply);
            if (HashTable.settles(entry, score, alpha, beta)) {
                return score;
            }
        }
        judge.judgeLazily(node, entry, alpha);
        int standing = node.inCheck ? Scores.lossAt(node.ply) : Judge.bestGuess(node, entry);
        if (standing >= beta) {
            if (entry == HashTable.MISS) {
                table.store(board.key(), Moves.NONE, standing, node.rawEvaluation, -1, HashTable.LOWER, node.ply);
            }
            return standing;
        }
        int hashMove = HashTable.move(entry);
        node.picker.begin(node.inCheck || !MovePicker.isQuiet(board, hashMove) ? hashMove : Moves.NONE);
        return searchMoves(node, standing, alpha, beta);
    }

    private int searchMoves(Node node, int standing, int alpha, int beta) {
        int best = standing;
        int bestMove = Moves.NONE;
        int searched = 0;
        while (best < beta) {
            // In check, every move is tried until one is seen to escape mate.
            int move = Scores.isLoss(best) ? node.picker.next() : node.picker.nextGoodNoisy();
            if (move == Moves.NONE) {
                break;
            }
            if (!node.inCheck && Moves.to(move) != Moves.to(node.lastMove)) {
                int hope = node.evaluation + Exchange.spoils(board, move) + DELTA_MARGIN;
                if (hope <= alpha || searched >= MOVE_LIMIT) {
                    best = hope <= alpha ? Math.max(best, hope) : best;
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
                    bestMove = move;
                    context.extendLine(node.ply, move);
                }
            }
        }
        int bound = best >= beta ? HashTable.LOWER : HashTable.UPPER;
        table.store(board.key(), bestMove, best, node.rawEvaluation, 0, bound, node.ply);
        return best;
    }
}
