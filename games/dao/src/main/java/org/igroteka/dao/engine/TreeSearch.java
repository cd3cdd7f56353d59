package org.igroteka.dao.engine;

import org.igroteka.core.GameRecord;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Moves;
import org.igroteka.dao.tactics.Holds;
import org.igroteka.dao.tactics.Threats;
import org.igroteka.dao.tactics.WinsInOne;
import org.igroteka.search.Claims;
import org.igroteka.search.HashTable;
import org.igroteka.search.Scores;
import org.igroteka.search.SearchContext;

/**
 * A principal variation search over candidate turns. It sees only some turns, so a win or loss that it finds more than
 * one turn away is a strong hint and no proof.
 */
final class TreeSearch {
    static final int MAX_PLY = 48;

    /** Reverse futility pruning: this near the leaves, a position that stands far enough above beta is not searched. */
    private static final int REVERSE_FUTILITY_DEPTH = 3;

    private static final int REVERSE_FUTILITY_MARGIN = 90;

    // Late move reductions: the places in the order from which a turn is first searched one, two and three plies less
    // deeply.
    private static final int FIRST_REDUCED = 1;
    private static final int FIRST_REDUCED_TWICE = 4;
    private static final int FIRST_REDUCED_THRICE = 12;

    /** When every candidate loses, the defence is often a turn that was left out. So they are chosen again, this many tiers wider. */
    private static final int WIDENING = 3;

    /** Nearer the leaves, a turn is too little work to share between threads. */
    private static final int SHARED_DEPTH = 2;

    private final SearchContext context;
    private final CountingEvaluator evaluator;
    private final Candidates candidates;
    private final Repetitions repetitions = new Repetitions();
    private final WinsInOne wins = new WinsInOne();
    private final Holds holds = new Holds();
    private final long[][] turns = new long[MAX_PLY][Breadth.MOST_TURNS];
    private final long[] undos = new long[(MAX_PLY + 1) * Board.MOVES_IN_A_TURN];

    TreeSearch(SearchContext context, CountingEvaluator evaluator, Candidates candidates) {
        this.context = context;
        this.evaluator = evaluator;
        this.candidates = candidates;
    }

    void setUp(GameRecord game) {
        repetitions.setUp(game);
    }

    /** The worth of a turn to its maker. A later turn must first beat alpha in a cheaper search. */
    int searchTurn(Board board, long turn, int index, int depth, int ply, int alpha, int beta) {
        board.makeTurn(turn, undos, ply * Board.MOVES_IN_A_TURN);
        int score = Scores.INFINITE;
        if (index > 0) {
            int reduction = Math.min(reduction(index), depth - 2);
            if (reduction > 0) {
                score = -search(board, depth - 1 - reduction, ply + 1, -alpha - 1, -alpha);
            }
            if (score > alpha && beta - alpha > 1) {
                score = -search(board, depth - 1, ply + 1, -alpha - 1, -alpha);
            }
        }
        if (score > alpha) {
            score = -search(board, depth - 1, ply + 1, -beta, -alpha);
        }
        board.unmakeTurn(turn, undos, ply * Board.MOVES_IN_A_TURN);
        return score;
    }

    private static int reduction(int index) {
        return index >= FIRST_REDUCED_THRICE ? 3 : index >= FIRST_REDUCED_TWICE ? 2 : index >= FIRST_REDUCED ? 1 : 0;
    }

    private int search(Board board, int depth, int ply, int alpha, int beta) {
        context.clearLine(ply);
        if (Moves.isWon(board)) {
            return Scores.lossAt(ply);
        }
        if (context.visit() || board.round() > Board.LAST_ROUND) {
            return Scores.DRAW;
        }
        long win = winInOne(board, ply);
        if (win != Actions.NO_TURN) {
            context.clearLine(ply + 1);
            context.extendLine(ply, win);
            return Scores.winAt(ply + 1);
        }
        long hash = board.hash();
        if (repetitions.enter(ply, hash)) {
            return Scores.DRAW;
        }
        return ply < MAX_PLY ? searchOpen(board, key(board, hash), depth, ply, alpha, beta) : evaluator.forMover(board);
    }

    /** Exact for the giants, and for the riders' reply to a root turn. Deeper, a rare win is not worth its cost. */
    private long winInOne(Board board, int ply) {
        if (!board.ridersToAct() || ply == 1) {
            return wins.find(board);
        }
        return holds.plan(board, Holds.EVERY_GIANT, 1) > 0 ? holds.planAt(0) : Actions.NO_TURN;
    }

    /** The round matters only when the last one is in sight. */
    private static long key(Board board, long hash) {
        return hash ^ board.rules().hash() ^ Hashes.spread(Math.max(0, board.round() + MAX_PLY / 2 - Board.LAST_ROUND));
    }

    /** Searches a position that is neither over nor won in one. */
    private int searchOpen(Board board, long key, int depth, int ply, int alpha, int beta) {
        long entry = context.table().probe(key);
        boolean known = entry != HashTable.MISS;
        boolean nullWindow = beta - alpha == 1;
        int knownScore = HashTable.score(entry, ply);
        if (known
                && nullWindow
                && HashTable.depth(entry) >= depth
                && HashTable.settles(entry, knownScore, alpha, beta)) {
            return knownScore;
        }

        int estimate = known ? HashTable.evaluation(entry) : evaluator.forMover(board);
        boolean threatened = board.ridersToAct() && (Threats.atTheGate(board) & ~Threats.held(board)) != 0;
        // Quiescence: with no depth left, only the giants' threats and the riders' answers are played out.
        boolean mayStandPat = depth <= 0 && !threatened;
        if (mayStandPat && (board.ridersToAct() || estimate >= beta)) {
            return estimate;
        }
        int margin = REVERSE_FUTILITY_MARGIN * depth;
        if (nullWindow
                && !threatened
                && depth <= REVERSE_FUTILITY_DEPTH
                && estimate - margin >= beta
                && !Scores.isDecisive(beta)) {
            return estimate - margin / 2;
        }

        int count = candidates.list(board, key, depth, turns[ply]);
        if (count == 0 && threatened) {
            return board.round() == Board.LAST_ROUND ? Scores.DRAW : Scores.lossAt(ply + 2);
        }
        bringForward(turns[ply], count, HashTable.move(entry));
        int floor = mayStandPat ? estimate : -Scores.INFINITE;
        int best =
                Math.max(floor, searchTurns(board, key, count, depth, threatened, ply, Math.max(alpha, floor), beta));
        if (Scores.isLoss(best) && depth > 0 && Breadth.tier(depth + WIDENING) > depth && !context.stopped()) {
            count = candidates.list(board, key, depth + WIDENING, turns[ply]);
            best = Math.max(best, searchTurns(board, key, count, depth, threatened, ply, alpha, beta));
        }
        if (!context.stopped()) {
            int bound = best >= beta ? HashTable.LOWER : best > alpha ? HashTable.EXACT : HashTable.UPPER;
            int mark = best > Math.max(alpha, floor) ? mark(turns[ply][0]) : 0;
            context.table().store(key, mark, best, estimate, Math.max(depth, 0), bound, ply);
        }
        return best;
    }

    /** Searches the listed turns, and leaves the best first if it beats alpha. */
    private int searchTurns(
            Board board, long key, int count, int depth, boolean threatened, int ply, int alpha, int beta) {
        long[] list = turns[ply];
        int wanted = Breadth.ofTier(Breadth.tier(depth)).turnsFor(board);
        // The forced answer to a threat costs no depth.
        int turnDepth = threatened && depth > 0 ? depth + 1 : depth;
        int best = -Scores.INFINITE;
        int next = 0;
        int putOff = 0;
        while (best < beta) {
            boolean fresh = next < count && (next < wanted || (putOff == 0 && Scores.isLoss(best)));
            if (!fresh && putOff == 0) {
                break;
            }
            int i = fresh ? next++ : Integer.numberOfTrailingZeros(putOff);
            putOff &= ~(1 << i);
            long claim = Claims.mark(key, list[i]);
            boolean claims = fresh && i > 0 && depth >= SHARED_DEPTH;
            if (claims && !context.claims().claim(claim)) {
                putOff |= 1 << i;
                continue;
            }
            int score = searchTurn(board, list[i], i, turnDepth, ply, Math.max(alpha, best), beta);
            if (claims) {
                context.claims().release(claim);
            }
            if (context.stopped()) {
                return Scores.DRAW;
            }
            if (score > Math.max(alpha, best)) {
                list[0] = list[i];
                context.extendLine(ply, list[i]);
            }
            best = Math.max(best, score);
        }
        return best;
    }

    /** A turn is too long for the hash table, which keeps this mark of it. No mark is 0. */
    private static int mark(long turn) {
        return (int) (Hashes.spread(turn) >>> (Long.SIZE - HashTable.MOVE_BITS)) | 1;
    }

    private static void bringForward(long[] list, int count, int mark) {
        for (int i = 1; i < count; i++) {
            long turn = list[i];
            if (mark(turn) == mark) {
                System.arraycopy(list, 0, list, 1, i);
                list[0] = turn;
                return;
            }
        }
    }
}
