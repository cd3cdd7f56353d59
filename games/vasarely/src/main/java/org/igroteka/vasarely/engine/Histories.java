package org.igroteka.vasarely.engine;

import java.util.Arrays;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;

/** The butterfly, continuation and capture histories: how well moves have done so far in the search. */
final class Histories {
    /** The greatest size of one entry. */
    static final int LIMIT = 16_384;

    private static final int BONUS_PER_DEPTH = 260;
    private static final int BONUS_OFFSET = 130;
    private static final int MAX_BONUS = 2_200;

    private final Board board;
    private final short[] butterfly = new short[2 * Cells.COUNT * Cells.COUNT];
    private final short[] continuations = new short[Moves.ARRIVALS * Moves.ARRIVALS];
    private final short[] captures = new short[Moves.ARRIVALS * Pieces.KINDS];

    Histories(Board board) {
        this.board = board;
    }

    void clear() {
        Arrays.fill(butterfly, (short) 0);
        Arrays.fill(continuations, (short) 0);
        Arrays.fill(captures, (short) 0);
    }

    int ofQuiet(Node node, int move) {
        return butterfly[butterflyIndex(move)]
                + continuations[continuationIndex(node.lastMove, move)]
                + continuations[continuationIndex(node.ownLastMove, move)];
    }

    int ofNoisy(int move) {
        return captures[capture(move)];
    }

    /** Rewards the move that refuted a node, and blames those tried before it. */
    void recordCutoff(Node node, int best, int depth) {
        int bonus = bonus(depth);
        boolean quiet = MovePicker.isQuiet(board, best);
        if (quiet) {
            node.killer = best;
            addQuiet(node, best, bonus);
        } else {
            add(captures, capture(best), bonus);
        }
        for (int i = 0; i < node.failureCount; i++) {
            int move = node.failures[i];
            if (!MovePicker.isQuiet(board, move)) {
                add(captures, capture(move), -bonus);
            } else if (quiet) {
                addQuiet(node, move, -bonus);
            }
        }
    }

    private static int bonus(int depth) {
        return Math.min(MAX_BONUS, BONUS_PER_DEPTH * depth - BONUS_OFFSET);
    }

    private void addQuiet(Node node, int move, int bonus) {
        add(butterfly, butterflyIndex(move), bonus);
        add(continuations, continuationIndex(node.lastMove, move), bonus);
        add(continuations, continuationIndex(node.ownLastMove, move), bonus);
    }

    /** The nearer an entry is to its limit, the less it moves that way. */
    private static void add(short[] table, int index, int bonus) {
        table[index] = (short) (table[index] + bonus - table[index] * Math.abs(bonus) / LIMIT);
    }

    private static int butterflyIndex(int move) {
        return (Pieces.side(Moves.piece(move)) * Cells.COUNT + Moves.from(move)) * Cells.COUNT + Moves.to(move);
    }

    private static int continuationIndex(int earlier, int move) {
        return Moves.arrival(earlier) * Moves.ARRIVALS + Moves.arrival(move);
    }

    private int capture(int move) {
        return Moves.arrival(move) * Pieces.KINDS + Pieces.kind(board.victim(move));
    }
}
