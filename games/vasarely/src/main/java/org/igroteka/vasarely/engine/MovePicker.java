package org.igroteka.vasarely.engine;

import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.eval.Exchange;

/** Hands out a node's legal moves, likeliest first, and generates each sort only when its turn comes. */
final class MovePicker {
    private enum Stage {
        HASH_MOVE,
        LIST_NOISY,
        GOOD_NOISY,
        KILLER,
        LIST_QUIET,
        QUIET,
        BAD_NOISY
    }

    private static final int SPOILS_WEIGHT = 16;
    /** A capture with this much history may lose a centipoint more and still be tried early. */
    private static final int HISTORY_PER_CENTIPOINT = 64;
    /** For an officer that leaves, or against one that enters, a cell that an enemy Vega attacks. */
    private static final int VEGA_THREAT = 12_000;

    private static final int CHECK_BONUS = 5_000;

    private final Board board;
    private final Histories histories;
    private final Node node;
    private final MoveGenerator generator;
    private final int[] moves = new int[Moves.MAX];
    private final int[] scores = new int[Moves.MAX];
    /** Two words for each kind. */
    private final long[] checkingCells = new long[2 * Pieces.KINDS];

    private Stage stage = Stage.HASH_MOVE;
    private int hashMove;
    private int killer;
    private boolean skipsQuiets;
    private int next;
    private int end;
    /** Captures that lose material wait at the start of the list, in places already used. */
    private int badCount;

    private int nextBad;

    MovePicker(Board board, Histories histories, Node node) {
        this.board = board;
        this.histories = histories;
        this.node = node;
        this.generator = new MoveGenerator(board);
    }

    static boolean isQuiet(Board board, int move) {
        return board.victim(move) == Pieces.NONE && Moves.promotion(move) == Pieces.NONE;
    }

    int countLegalMoves() {
        return generator.prepare().count();
    }

    /** Starts over, with a move to try first if it is legal, or never if the node excludes it. */
    void begin(int firstMove) {
        generator.prepare();
        stage = Stage.HASH_MOVE;
        hashMove = generator.isLegal(firstMove) ? firstMove : Moves.NONE;
        killer = Moves.NONE;
        skipsQuiets = false;
        badCount = 0;
        nextBad = 0;
    }

    void skipQuiets() {
        skipsQuiets = true;
    }

    /** The next move, or none. */
    int next() {
        int move = nextGoodNoisy();
        if (move != Moves.NONE) {
            return move;
        }
        if (!skipsQuiets && stage != Stage.BAD_NOISY) {
            move = nextQuiet();
            if (move != Moves.NONE) {
                return move;
            }
        }
        stage = Stage.BAD_NOISY;
        return nextBad < badCount ? moves[nextBad++] : Moves.NONE;
    }

    /** Each capture or promotion, whether or not it {@link #isGood}, then none. Not to be mixed with {@link #next}. */
    int nextNoisy() {
        if (stage == Stage.HASH_MOVE) {
            listNoisy();
        }
        return next < end ? takeBest() : Moves.NONE;
    }

    /** The first move, then each capture or promotion that loses no material, then none. */
    int nextGoodNoisy() {
        if (stage == Stage.HASH_MOVE) {
            stage = Stage.LIST_NOISY;
            if (hashMove != Moves.NONE && hashMove != node.excluded) {
                return hashMove;
            }
        }
        if (stage == Stage.LIST_NOISY) {
            listNoisy();
        }
        while (stage == Stage.GOOD_NOISY && next < end) {
            int move = takeBest();
            if (move == hashMove) {
                continue;
            }
            if (isGood(move)) {
                return move;
            }
            moves[badCount++] = move;
        }
        stage = stage == Stage.GOOD_NOISY ? Stage.KILLER : stage;
        return Moves.NONE;
    }

    boolean isGood(int move) {
        int promotion = Moves.promotion(move);
        int allowance = Math.max(0, histories.ofNoisy(move)) / HISTORY_PER_CENTIPOINT;
        return (promotion == Pieces.NONE || promotion == Pieces.PENTAGON) && Exchange.gains(board, move, -allowance);
    }

    private int nextQuiet() {
        if (stage == Stage.KILLER) {
            stage = Stage.LIST_QUIET;
            if (node.killer != hashMove && generator.isLegal(node.killer) && isQuiet(board, node.killer)) {
                killer = node.killer;
                return killer;
            }
        }
        if (stage == Stage.LIST_QUIET) {
            listQuiet();
        }
        while (next < end) {
            int move = takeBest();
            if (move != hashMove && move != killer) {
                return move;
            }
        }
        return Moves.NONE;
    }

    private void listNoisy() {
        stage = Stage.GOOD_NOISY;
        next = 0;
        end = generator.generate(MoveGenerator.NOISY, moves, 0);
        for (int i = 0; i < end; i++) {
            scores[i] = SPOILS_WEIGHT * Exchange.spoils(board, moves[i])
                    + histories.ofNoisy(moves[i]) / 2
                    - Moves.kind(moves[i]);
        }
    }

    private void listQuiet() {
        stage = Stage.QUIET;
        end = generator.generate(MoveGenerator.QUIET, moves, next);
        int enemy = board.side() ^ 1;
        int okta = board.okta(enemy);
        long darkDanger = Attacks.vegas(enemy, board.pieces(enemy, Pieces.VEGA, Cells.DARK));
        long lightDanger = Attacks.vegas(enemy, board.pieces(enemy, Pieces.VEGA, Cells.LIGHT));
        findCheckingCells(okta);
        for (int i = next; i < end; i++) {
            int move = moves[i];
            int to = Moves.to(move);
            int escape = holds(darkDanger, lightDanger, Moves.from(move)) - holds(darkDanger, lightDanger, to);
            int checks = (int) (checkingCells[2 * Moves.kind(move) + Cells.shade(to)] >>> (to >> 1)) & 1;
            scores[i] = histories.ofQuiet(node, move)
                    + CHECK_BONUS * checks
                    + (Moves.kind(move) == Pieces.VEGA ? 0 : VEGA_THREAT * escape);
        }
    }

    private void findCheckingCells(int okta) {
        int shade = Cells.shade(okta);
        for (int word = Cells.DARK; word <= Cells.LIGHT; word++) {
            long diagonals = word == shade ? Attacks.rhombus(okta, board.occupied(shade)) : 0;
            long straights = Attacks.quasar(okta, word, board.occupied(Cells.DARK), board.occupied(Cells.LIGHT));
            checkingCells[2 * Pieces.ORION + word] = word == shade ? 0 : Attacks.orion(okta);
            checkingCells[2 * Pieces.RHOMBUS + word] = diagonals;
            checkingCells[2 * Pieces.QUASAR + word] = straights;
            checkingCells[2 * Pieces.PENTAGON + word] = diagonals | straights;
        }
    }

    /** 1 if a set holds a cell, or 0. */
    private static int holds(long dark, long light, int cell) {
        return (int) ((Cells.shade(cell) == Cells.DARK ? dark : light) >>> (cell >> 1)) & 1;
    }

    /** Most nodes need only a move or two, so picking beats sorting. A score carries its index, to spare a branch. */
    private int takeBest() {
        int top = Integer.MIN_VALUE;
        for (int i = next; i < end; i++) {
            top = Math.max(top, scores[i] * Moves.MAX + i);
        }
        int best = top & (Moves.MAX - 1);
        int move = moves[best];
        moves[best] = moves[next];
        scores[best] = scores[next];
        next++;
        return move;
    }
}
