package org.igroteka.vasarely.engine;

import org.igroteka.search.Scores;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Draws;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.eval.Exchange;

/** Forward pruning and reductions: when to look less deeply, or not at all. Margins are in centipoints. */
final class Pruning {
    private static final int TABLE_QUIET_PLIES = Draws.QUIET_PLY_LIMIT - 10;

    private static final int REVERSE_FUTILITY_DEPTH = 8;
    private static final int REVERSE_FUTILITY_MARGIN = 75;
    private static final int ESTIMATE_DEPTH = 3;
    private static final int RAZOR_DEPTH = 3;
    private static final int RAZOR_MARGIN = 260;

    private static final int NULL_MOVE_DEPTH = 3;
    private static final int NULL_MOVE_REDUCTION = 4;
    private static final int NULL_MOVE_LEAD_PER_PLY = 180;
    private static final int NULL_MOVE_LEAD_PLIES = 3;

    private static final int LATE_MOVES = 4;
    private static final int FUTILITY_DEPTH = 7;
    private static final int FUTILITY_BASE = 100;
    private static final int FUTILITY_MARGIN = 90;
    private static final int HISTORY_DEPTH = 4;
    private static final int HISTORY_MARGIN = -3_500;
    private static final int QUIET_SEE_MARGIN = -25;
    private static final int NOISY_SEE_MARGIN = -105;

    /** Reductions are reckoned in this fraction of a ply. */
    private static final int GRAIN = 1_024;

    private static final int HISTORY_PER_GRAIN = 10;
    private static final double REDUCTION_BASE = 0.8;
    private static final double REDUCTION_DIVISOR = 2.4;
    private static final int BUSY_CUTOFFS = 3;
    private static final int TABLE_SIZE = 64;
    private static final int[] REDUCTIONS = new int[TABLE_SIZE * TABLE_SIZE];

    static {
        // StrictMath, so that the bench counts the same nodes on every machine.
        for (int depth = 1; depth < TABLE_SIZE; depth++) {
            for (int count = 1; count < TABLE_SIZE; count++) {
                double plies = REDUCTION_BASE + StrictMath.log(depth) * StrictMath.log(count) / REDUCTION_DIVISOR;
                REDUCTIONS[depth * TABLE_SIZE + count] = (int) (plies * GRAIN);
            }
        }
    }

    private Pruning() {}

    /** An entry does not know how near the fifty-move draw is. */
    static boolean trustsTable(Board board) {
        return board.quietPlies() < TABLE_QUIET_PLIES;
    }

    /** Reverse futility: so far ahead that no shallow search would bring the score back. */
    static boolean reverseFutility(Node node, int guess, int depth, int beta) {
        return depth <= REVERSE_FUTILITY_DEPTH
                && guess - REVERSE_FUTILITY_MARGIN * (node.improving ? depth - 1 : depth) >= beta;
    }

    /** The same near the leaves, before the slow probe of the hash table. */
    static boolean reverseFutilityBeforeProbe(Node node, int depth, int beta) {
        return depth <= ESTIMATE_DEPTH && reverseFutility(node, node.evaluation, depth, beta);
    }

    /** The same on the parent's estimate, before the node is even evaluated. */
    static boolean reverseFutilityOnEstimate(StaticEvaluation staticEval, Node node, int depth, int beta) {
        return depth <= ESTIMATE_DEPTH
                && !Scores.isDecisive(beta)
                && staticEval.isSurelyAbove(node, beta + REVERSE_FUTILITY_MARGIN * (depth - 1));
    }

    /** Razoring: so far behind that only a capture could help. */
    static boolean razoring(int guess, int depth, int alpha) {
        return depth <= RAZOR_DEPTH && guess + RAZOR_MARGIN * depth <= alpha;
    }

    /** Null move. A side without officers may be in zugzwang, where passing would be its best move. */
    static boolean allowsNullMove(Board board, Node node, int guess, int depth, int beta) {
        return depth >= NULL_MOVE_DEPTH
                && guess >= beta
                && node.lastMove != Moves.NONE
                && board.hasOfficers(board.side());
    }

    static int depthAfterNullMove(int depth, int lead) {
        return depth
                - NULL_MOVE_REDUCTION
                - depth / NULL_MOVE_DEPTH
                - Math.min(NULL_MOVE_LEAD_PLIES, lead / NULL_MOVE_LEAD_PER_PLY);
    }

    /** Late move and futility pruning: whether the remaining quiets are too late in the order, or too far behind, to be worth trying. */
    static boolean skipsLateQuiets(Node node, int depth, int count, int alpha) {
        int reduced = reducedDepth(depth, count);
        return count > (LATE_MOVES + depth * depth) / (node.improving ? 1 : 2)
                || (!node.inCheck
                        && reduced <= FUTILITY_DEPTH
                        && node.evaluation + FUTILITY_BASE + FUTILITY_MARGIN * reduced <= alpha);
    }

    static boolean prunesQuiet(Board board, int move, int history, int depth, int count) {
        int reduced = reducedDepth(depth, count);
        return (reduced <= HISTORY_DEPTH && history < HISTORY_MARGIN * depth)
                || !Exchange.gains(board, move, QUIET_SEE_MARGIN * reduced * reduced);
    }

    static boolean prunesNoisy(Board board, int move, int depth) {
        return !Exchange.gains(board, move, NOISY_SEE_MARGIN * depth);
    }

    private static int reducedDepth(int depth, int count) {
        return Math.max(0, depth - baseReduction(depth, count) / GRAIN);
    }

    private static int baseReduction(int depth, int count) {
        return REDUCTIONS[Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(count, TABLE_SIZE - 1)];
    }

    /** Late move reduction, in plies, for the move that has just led from a node to its child. */
    static int lateMoveReduction(
            Node node, Node child, NodeType type, int depth, int count, int history, boolean quiet) {
        int plies = (type == NodeType.CUT ? 1 : 0)
                - (type == NodeType.PV ? 1 : 0)
                + (node.improving ? 0 : 1)
                + (child.cutoffs > BUSY_CUTOFFS ? 1 : 0)
                - (child.inCheck ? 1 : 0)
                - (quiet && child.lastMove != node.killer ? 0 : 1);
        return Math.max(0, (baseReduction(depth, count) + plies * GRAIN - history / HISTORY_PER_GRAIN) / GRAIN);
    }
}
