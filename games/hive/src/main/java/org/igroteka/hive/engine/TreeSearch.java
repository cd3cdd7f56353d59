package org.igroteka.hive.engine;

import java.util.Arrays;
import org.igroteka.core.GameRecord;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.eval.Evaluator;
import org.igroteka.hive.eval.Nearness;
import org.igroteka.search.HashTable;
import org.igroteka.search.Scores;
import org.igroteka.search.SearchContext;
import org.igroteka.search.network.Network;

/**
 * Principal variation search below the root. A node skips moves only once it has one that does not lose, and a null move
 * proves no win, so a forced result is always a true one.
 */
final class TreeSearch {
    private static final int UNKNOWN = Scores.INFINITE;
    private static final int DEEPEST_PLY = 64;
    private static final int INTERNAL_REDUCTION_DEPTH = 4;

    private final SearchContext context;
    private final HashTable table;
    private final Board board = new Board(Pieces.BASE, false);
    private final Path path = new Path(board);
    private final Pruning pruning;
    private final Evaluator evaluator;
    private final WinInOne winInOne = new WinInOne(board);
    private final GainModel gains = new GainModel(board);
    private final History history = new History();
    private final MovePicker[] pickers = new MovePicker[DEEPEST_PLY];
    private final int[] evaluations = new int[DEEPEST_PLY + 1];

    TreeSearch(SearchContext context, Network network, Pruning pruning) {
        this.pruning = pruning;
        this.evaluator = new Evaluator(board, network);
        this.context = context;
        this.table = context.table();
        MoveGenerator generator = new MoveGenerator(board);
        Arrays.setAll(pickers, ply -> new MovePicker(generator, gains, history));
    }

    void setUp(GameRecord game) {
        path.setUp(game);
        for (MovePicker picker : pickers) {
            picker.forgetKiller();
        }
    }

    void reset() {
        gains.reset();
        history.reset();
    }

    /** The static evaluation after a root move. It also teaches the gain model this position's moves. */
    int staticScore(int move) {
        long terms = gains.terms(move);
        int before = evaluator.evaluate(path.key());
        path.make(move);
        int after = -(board.isDecided() ? finalScore(1) : evaluator.evaluate(path.key()));
        path.unmake();
        gains.learn(terms, after - before);
        return after;
    }

    /** Searches the move at this place in a node's order, and returns its score for the mover. */
    int searchMove(int move, int index, int depth, int ply, int alpha, int beta) {
        boolean pvNode = beta - alpha > 1;
        int reduction = pruning.lateMoveReduction(depth, index);
        if (reduction > 0) {
            reduction -= (pvNode ? 1 : 0) + (touchesQueen(move) ? 1 : 0);
        }
        path.make(move);
        int score = alpha + 1;
        if (reduction > 0) {
            score = -search(depth - 1 - reduction, ply + 1, -alpha - 1, -alpha);
        }
        if (score > alpha && (index > 0 || !pvNode)) {
            score = -search(depth - 1, ply + 1, -alpha - 1, -alpha);
        }
        if (score > alpha && pvNode && (index == 0 || depth > 1)) {
            score = -search(depth - 1, ply + 1, -beta, -alpha);
        }
        path.unmake();
        return score;
    }

    private int search(int depth, int ply, int alpha, int beta) {
        context.clearLine(ply);
        evaluations[ply] = UNKNOWN;
        if (context.visit()) {
            return Scores.DRAW;
        }
        if (board.isDecided()) {
            return finalScore(ply);
        }
        if (path.isRepetition()) {
            return Scores.DRAW;
        }
        int win = winInOne.find();
        if (win != Moves.NONE) {
            context.clearLine(ply + 1);
            context.extendLine(ply, win);
            return Scores.winAt(ply + 1);
        }
        evaluations[ply] = evaluator.evaluate(path.key());
        return depth <= 0 || ply == DEEPEST_PLY ? evaluations[ply] : expand(depth, ply, alpha, beta);
    }

    private int finalScore(int ply) {
        boolean lost = board.isSurrounded(board.colour());
        if (lost == board.isSurrounded(board.colour() ^ 1)) {
            return Scores.DRAW;
        }
        return lost ? Scores.lossAt(ply) : Scores.winAt(ply);
    }

    /** Tries to settle a node without its moves, and failing that searches them. */
    private int expand(int depth, int ply, int alpha, int beta) {
        if (alpha >= Scores.winAt(ply + 2)) {
            return Scores.winAt(ply + 2);
        }
        long entry = table.probe(path.key());
        if (beta - alpha == 1) {
            int known = HashTable.score(entry, ply);
            if (entry != HashTable.MISS
                    && HashTable.depth(entry) >= depth
                    && HashTable.settles(entry, known, alpha, beta)) {
                return known;
            }
            if (!Scores.isDecisive(beta) && failsHighWithoutMoving(depth, ply, beta)) {
                return (evaluations[ply] + beta) / 2;
            }
        }
        boolean internalReduction = entry == HashTable.MISS && depth >= INTERNAL_REDUCTION_DEPTH;
        return searchMoves(HashTable.move(entry), internalReduction ? depth - 1 : depth, ply, alpha, beta);
    }

    private boolean failsHighWithoutMoving(int depth, int ply, int beta) {
        int surplus = evaluations[ply] - beta;
        if (pruning.reverseFutility(depth, surplus)) {
            return true;
        }
        if (!Pruning.allowsNullMove(depth, surplus) || path.lastMove() == Moves.PASS) {
            return false;
        }
        path.makeNull();
        int score = -search(Pruning.depthAfterNullMove(depth), ply + 1, -beta, -beta + 1);
        path.unmake();
        return score >= beta;
    }

    private int searchMoves(int hashMove, int depth, int ply, int floor, int beta) {
        MovePicker picker = pickers[ply];
        picker.begin(hashMove, path.lastMove());
        int evaluation = evaluations[ply];
        int alpha = floor;
        int best = -Scores.INFINITE;
        int bestMove = Moves.NONE;
        for (int index = 0, move = picker.next(); move != Moves.NONE; index++, move = picker.next()) {
            long terms = picker.terms();
            if (!Scores.isLoss(best)) {
                if (pruning.lateMovePruning(beta - floor > 1 ? depth + 2 : depth, index)) {
                    break;
                }
                if (pruning.futilityPruning(depth, alpha - evaluation - gains.predict(terms))
                        && !Scores.isWin(alpha)
                        && !touchesQueen(move)) {
                    continue;
                }
            }
            int score = searchMove(move, index, depth, ply, alpha, beta);
            if (context.stopped()) {
                return Scores.DRAW;
            }
            if (evaluations[ply + 1] != UNKNOWN) {
                gains.learn(terms, -evaluations[ply + 1] - evaluation);
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                bestMove = move;
                context.extendLine(ply, move);
            }
            if (score >= beta) {
                picker.reward(move, depth);
                break;
            }
        }
        int bound = best >= beta ? HashTable.LOWER : best > floor ? HashTable.EXACT : HashTable.UPPER;
        table.store(path.key(), bestMove, best, evaluation, depth, bound, ply);
        return best;
    }

    /** Whether a move ends at the enemy queen or leaves the mover's own. */
    private boolean touchesQueen(int move) {
        return Nearness.of(Moves.to(move), Nearness.queen(board, board.colour() ^ 1)) <= Nearness.BESIDE
                || (Moves.isMovement(move)
                        && Nearness.of(Moves.from(move), Nearness.queen(board, board.colour())) <= Nearness.BESIDE);
    }
}
