package org.igroteka.vasarely.engine;

import org.igroteka.search.HashTable;
import org.igroteka.search.Scores;
import org.igroteka.search.SearchContext;
import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Moves;

/** Principal variation search, fail-soft. Once the context has stopped, its scores mean nothing and none is stored. */
final class TreeSearch {
    private static final int NOT_PRUNED = Integer.MIN_VALUE;
    private static final int INTERNAL_REDUCTION_DEPTH = 4;
    private static final int SINGULAR_DEPTH = 6;
    private static final int SINGULAR_TABLE_LAG = 3;
    private static final int SINGULAR_MARGIN = 2;
    private static final int DOUBLE_EXTENSION_MARGIN = 25;

    private final SearchContext context;
    private final HashTable table;
    private final Board board;
    private final Path path;
    private final Histories histories;
    private final StaticEvaluation staticEval;
    private final Pruning pruning;
    private final Quiescence quiescence;
    private int rootDepth;

    TreeSearch(
            SearchContext context,
            Board board,
            Path path,
            Histories histories,
            StaticEvaluation staticEval,
            Pruning pruning) {
        this.context = context;
        this.table = context.table();
        this.board = board;
        this.path = path;
        this.histories = histories;
        this.staticEval = staticEval;
        this.pruning = pruning;
        this.quiescence = new Quiescence(context, board, path, staticEval, pruning);
    }

    /** Searches the root's {@code count}th move, counting from 1. */
    int searchRootMove(int move, int count, int depth, int alpha, int beta) {
        rootDepth = depth;
        return searchMove(path.at(0), move, NodeType.PV, depth, count, alpha, beta);
    }

    private int search(Node node, NodeType type, int depth, int alpha, int beta) {
        if (depth <= 0) {
            return quiescence.search(node, alpha, beta);
        }
        context.clearLine(node.ply);
        if (context.visit() || path.isDrawn(node) || node.ply >= Scores.MAX_PLY) {
            return Scores.DRAW;
        }
        // No mate found from here can beat a nearer one already known.
        if (Scores.winAt(node.ply + 1) <= alpha) {
            return Scores.winAt(node.ply + 1);
        }
        boolean nonPv = type != NodeType.PV;
        if (nonPv && pruning.reverseFutilityOnEstimate(staticEval, node, depth, beta)) {
            return (node.estimate + beta) / 2;
        }
        assess(node);
        boolean allowsForwardPruning = nonPv && !node.inCheck && !Scores.isDecisive(beta);
        if (allowsForwardPruning && pruning.reverseFutilityBeforeProbe(node, depth, beta)) {
            return (node.evaluation + beta) / 2;
        }
        long entry = table.probe(board.key());
        if (nonPv && entry != HashTable.MISS && HashTable.depth(entry) >= depth && Pruning.trustsTable(board)) {
            int score = HashTable.score(entry, node.ply);
            if (HashTable.settles(entry, score, alpha, beta)) {
                return score;
            }
        }
        if (allowsForwardPruning) {
            int score = forwardPrune(node, type, StaticEvaluation.bestGuess(node, entry), depth, beta);
            if (score != NOT_PRUNED) {
                return score;
            }
        }
        // Internal iterative reduction: with no hash move the search is slow, and a shallower one finds a move for next
        // time.
        boolean internalReduction =
                depth >= INTERNAL_REDUCTION_DEPTH && HashTable.move(entry) == Moves.NONE && type != NodeType.ALL;
        return searchWithEntry(node, type, entry, internalReduction ? depth - 1 : depth, alpha, beta);
    }

    private void assess(Node node) {
        staticEval.evaluate(node);
        node.improving = !node.inCheck && node.ply >= 2 && node.evaluation > path.at(node.ply - 2).evaluation;
        path.at(node.ply + 1).killer = Moves.NONE;
        path.at(node.ply + 2).cutoffs = 0;
    }

    private int forwardPrune(Node node, NodeType type, int guess, int depth, int beta) {
        if (pruning.reverseFutility(node, guess, depth, beta)) {
            return (guess + beta) / 2;
        }
        if (pruning.razoring(guess, depth, beta - 1)) {
            int score = quiescence.search(node, beta - 1, beta);
            return score < beta ? score : NOT_PRUNED;
        }
        if (Pruning.allowsNullMove(board, node, guess, depth, beta)) {
            int remaining = pruning.depthAfterNullMove(depth, guess - beta);
            int score = -search(path.makeNullMove(node), type.ofChild(), remaining, -beta, 1 - beta);
            board.unmakeNullMove();
            if (score >= beta) {
                return Scores.isWin(score) ? beta : score;
            }
        }
        return NOT_PRUNED;
    }

    /** Singular extension: the table's move is searched more deeply if a shallow search finds no other near it. */
    private int searchWithEntry(Node node, NodeType type, long entry, int depth, int alpha, int beta) {
        int hashMove = HashTable.move(entry);
        int extension = 0;
        if (isSingularCandidate(node, entry, depth)) {
            int hashScore = HashTable.score(entry, node.ply);
            int singularBeta = hashScore - SINGULAR_MARGIN * depth;
            NodeType verification = type == NodeType.CUT ? type : NodeType.ALL;
            node.excluded = hashMove;
            int others = searchMoves(node, verification, hashMove, 0, (depth - 1) / 2, singularBeta - 1, singularBeta);
            node.excluded = Moves.NONE;
            if (others < singularBeta) {
                extension = type != NodeType.PV && others < singularBeta - DOUBLE_EXTENSION_MARGIN ? 2 : 1;
            } else if (singularBeta >= beta && type != NodeType.PV) {
                return singularBeta;
            } else if (hashScore >= beta || type == NodeType.CUT) {
                extension = -1;
            }
        }
        return searchMoves(node, type, hashMove, extension, depth, alpha, beta);
    }

    private boolean isSingularCandidate(Node node, long entry, int depth) {
        return depth >= SINGULAR_DEPTH
                && node.ply < 2 * rootDepth
                && HashTable.move(entry) != Moves.NONE
                && HashTable.depth(entry) >= depth - SINGULAR_TABLE_LAG
                && (HashTable.bound(entry) & HashTable.LOWER) != 0
                && !Scores.isDecisive(HashTable.score(entry, node.ply));
    }

    private int searchMoves(Node node, NodeType type, int hashMove, int extension, int depth, int alpha, int beta) {
        // The replies to the root's best move are all tried, so that even the weakest level sees a loss in one.
        boolean mayPrune = (node.ply > 1 || type != NodeType.PV) && board.hasOfficers(board.side());
        int best = -Scores.INFINITE;
        int bestMove = Moves.NONE;
        int count = 0;
        node.failureCount = 0;
        node.picker.begin(hashMove);
        while (best < beta) {
            int floor = Math.max(alpha, best);
            boolean prunes = mayPrune && !Scores.isLoss(best);
            if (prunes && pruning.skipsLateQuiets(node, depth, count + 1, floor)) {
                node.picker.skipQuiets();
            }
            int move = node.picker.next();
            if (move == Moves.NONE) {
                break;
            }
            count++;
            if (prunes && isPruned(node, move, depth, count)) {
                continue;
            }
            int score = searchMove(node, move, type, move == hashMove ? depth + extension : depth, count, floor, beta);
            if (context.stopped()) {
                return Scores.DRAW;
            }
            best = Math.max(best, score);
            if (score <= floor) {
                node.addFailure(move);
                continue;
            }
            bestMove = move;
            if (type == NodeType.PV) {
                context.extendLine(node.ply, move);
            }
        }
        return conclude(node, bestMove, best, depth, alpha, beta);
    }

    private boolean isPruned(Node node, int move, int depth, int count) {
        boolean unpromising = MovePicker.isQuiet(board, move)
                ? pruning.prunesQuiet(board, move, histories.ofQuiet(node, move), depth, count)
                : pruning.prunesNoisy(board, move, depth);
        return unpromising && !isForcingCheck(node, move);
    }

    /** A check that leaves one reply is how most mates begin, so it is neither pruned as a sacrifice nor reduced. */
    private boolean isForcingCheck(Node node, int move) {
        int okta = board.okta(board.side() ^ 1);
        long attacks = Attacks.of(
                Moves.piece(move),
                Moves.to(move),
                Cells.shade(okta),
                board.occupied(Cells.DARK),
                board.occupied(Cells.LIGHT));
        if ((attacks & Cells.bit(okta)) == 0) {
            return false;
        }
        boolean forcing = isForced(path.make(node, move));
        board.unmake(move);
        return forcing;
    }

    private static boolean isForced(Node node) {
        return node.inCheck && node.picker.countLegalMoves() <= 1;
    }

    /** A later move must first beat alpha in a reduced search, then in a full one, before it gets the whole window. */
    private int searchMove(Node node, int move, NodeType type, int depth, int count, int alpha, int beta) {
        boolean pvNode = type == NodeType.PV;
        boolean mayReduce = depth > 2 && count > (pvNode ? 2 : 1);
        boolean quiet = MovePicker.isQuiet(board, move);
        int history = !mayReduce ? 0 : quiet ? histories.ofQuiet(node, move) : histories.ofNoisy(move);
        Node child = path.make(node, move);
        int reduction = mayReduce && !isForced(child)
                ? Math.min(depth - 2, pruning.lateMoveReduction(node, child, type, depth, count, history, quiet))
                : 0;
        int score = Scores.INFINITE;
        if (reduction > 0) {
            score = -search(child, NodeType.CUT, depth - 1 - reduction, -alpha - 1, -alpha);
        }
        if (score > alpha && (count > 1 || !pvNode)) {
            score = -search(child, type.ofChild(), depth - 1, -alpha - 1, -alpha);
        }
        if (score > alpha && pvNode) {
            score = -search(child, NodeType.PV, depth - 1, -beta, -alpha);
        }
        board.unmake(move);
        return score;
    }

    /** Learns from a node whose moves have been searched, and returns its score. */
    private int conclude(Node node, int bestMove, int best, int depth, int alpha, int beta) {
        if (best == -Scores.INFINITE) {
            return node.excluded != Moves.NONE ? alpha : node.inCheck ? Scores.lossAt(node.ply) : Scores.DRAW;
        }
        if (best >= beta) {
            node.cutoffs++;
            histories.recordCutoff(node, bestMove, depth);
        }
        if (node.excluded == Moves.NONE) {
            int bound = best >= beta ? HashTable.LOWER : best > alpha ? HashTable.EXACT : HashTable.UPPER;
            table.store(board.key(), bestMove, best, node.evaluation, depth, bound, node.ply);
            if (bestMove == Moves.NONE || MovePicker.isQuiet(board, bestMove)) {
                staticEval.learn(node, best, bound, depth);
            }
        }
        return best;
    }
}
