package org.igroteka.vasarely.engine;

import org.igroteka.search.Scores;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Draws;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.eval.Exchange;

/** Forward pruning and reductions: when to look less deeply, or not at all. */
final class Pruning {
    private static final int TABLE_QUIET_PLIES = Draws.QUIET_PLY_LIMIT - 10;

    private static final int REVERSE_FUTILITY_DEPTH = 8;
    private static final int ESTIMATE_DEPTH = 3;
    private static final int RAZOR_DEPTH = 3;
    private static final int NULL_MOVE_DEPTH = 3;
    private static final int NULL_MOVE_REDUCTION = 4;
    private static final int NULL_MOVE_LEAD_PLIES = 3;
    private static final int FUTILITY_DEPTH = 7;
    private static final int HISTORY_DEPTH = 4;
    private static final int BUSY_CUTOFFS = 3;

    /** Reductions are reckoned in this fraction of a ply. */
    private static final int GRAIN = 100;

    private static final int HISTORY_UNIT = 10_000;
    private static final int TABLE_SIZE = 64;

    private final int[] margins;
    private final int[] reductions = new int[TABLE_SIZE * TABLE_SIZE];

    Pruning(int[] margins) {
        this.margins = margins.clone();
        // StrictMath, so that the bench counts the same nodes on every machine.
        for (int depth = 1; depth < TABLE_SIZE; depth++) {
            for (int count = 1; count < TABLE_SIZE; count++) {
                reductions[depth * TABLE_SIZE + count] = Margins.REDUCTION_BASE.in(margins)
                        + (int) (Margins.REDUCTION_RATE.in(margins) * StrictMath.log(depth) * StrictMath.log(count));
            }
        }
    }

    /** An entry does not know how near the fifty-move draw is. */
    static boolean trustsTable(Board board) {
        return board.quietPlies() < TABLE_QUIET_PLIES;
    }

    /** Reverse futility: so far ahead that no shallow search would bring the score back. */
    boolean reverseFutility(Node node, int guess, int depth, int beta) {
        return depth <= REVERSE_FUTILITY_DEPTH
                && guess - Margins.REVERSE_FUTILITY.in(margins) * (node.improving ? depth - 1 : depth) >= beta;
    }

    /** The same near the leaves, before the slow probe of the hash table. */
    boolean reverseFutilityBeforeProbe(Node node, int depth, int beta) {
        return depth <= ESTIMATE_DEPTH && reverseFutility(node, node.evaluation, depth, beta);
    }

    /** The same on the parent's estimate, before the node is even evaluated. */
    boolean reverseFutilityOnEstimate(StaticEvaluation staticEval, Node node, int depth, int beta) {
        return depth <= ESTIMATE_DEPTH
                && !Scores.isDecisive(beta)
                && staticEval.isSurelyAbove(node, beta + Margins.REVERSE_FUTILITY.in(margins) * (depth - 1));
    }

    /** Razoring: so far behind that only a capture could help. */
    boolean razoring(int guess, int depth, int alpha) {
        return depth <= RAZOR_DEPTH && guess + Margins.RAZORING.in(margins) * depth <= alpha;
    }

    /** Null move. A side without officers may be in zugzwang, where passing would be its best move. */
    static boolean allowsNullMove(Board board, Node node, int guess, int depth, int beta) {
        return depth >= NULL_MOVE_DEPTH
                && guess >= beta
                && node.lastMove != Moves.NONE
                && board.hasOfficers(board.side());
    }

    int depthAfterNullMove(int depth, int lead) {
        return depth
                - NULL_MOVE_REDUCTION
                - depth / NULL_MOVE_DEPTH
                - Math.min(NULL_MOVE_LEAD_PLIES, lead / Margins.NULL_MOVE_LEAD.in(margins));
    }

    /** Late move and futility pruning: whether the remaining quiets are too late in the order, or too far behind, to be worth trying. */
    boolean skipsLateQuiets(Node node, int depth, int count, int alpha) {
        int reduced = reducedDepth(depth, count);
        return count * (node.improving ? 100 : 200)
                        > 10 * Margins.LATE_MOVES.in(margins) + Margins.LATE_MOVES_BY_DEPTH.in(margins) * depth * depth
                || (!node.inCheck
                        && reduced <= FUTILITY_DEPTH
                        && node.evaluation + Margins.FUTILITY_BASE.in(margins) + Margins.FUTILITY.in(margins) * reduced
                                <= alpha);
    }

    boolean prunesQuiet(Board board, int move, int history, int depth, int count) {
        int reduced = reducedDepth(depth, count);
        return (reduced <= HISTORY_DEPTH && history < -Margins.HISTORY.in(margins) * depth)
                || !Exchange.gains(board, move, -Margins.QUIET_EXCHANGE.in(margins) * reduced * reduced);
    }

    boolean prunesNoisy(Board board, int move, int depth) {
        return !Exchange.gains(board, move, -Margins.NOISY_EXCHANGE.in(margins) * depth);
    }

    /** Delta pruning: the most that a capture could make of a node's evaluation. */
    int hope(Board board, Node node, int move) {
        return node.evaluation + Exchange.spoils(board, move) + Margins.DELTA.in(margins);
    }

    private int reducedDepth(int depth, int count) {
        return Math.max(0, depth - baseReduction(depth, count) / GRAIN);
    }

    private int baseReduction(int depth, int count) {
        return reductions[Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(count, TABLE_SIZE - 1)];
    }

    /** Late move reduction, in plies, for the move that has just led from a node to its child. */
    int lateMoveReduction(Node node, Node child, NodeType type, int depth, int count, int history, boolean quiet) {
        int plies = (type == NodeType.CUT ? 1 : 0)
                - (type == NodeType.PV ? 1 : 0)
                + (node.improving ? 0 : 1)
                + (child.cutoffs > BUSY_CUTOFFS ? 1 : 0)
                - (child.inCheck ? 1 : 0)
                - (quiet && child.lastMove != node.killer ? 0 : 1);
        return Math.max(
                0,
                (baseReduction(depth, count)
                                + plies * GRAIN
                                - history * Margins.REDUCTION_BY_HISTORY.in(margins) / HISTORY_UNIT)
                        / GRAIN);
    }
}
