package org.igroteka.dao.engine;

import org.igroteka.dao.rules.Actions;
import org.igroteka.dao.rules.Board;
import org.igroteka.dao.rules.Moves;

/** The turns worth searching at one ply: at each action of a turn, the few that the evaluation likes best. */
final class Turns {
    private static final int[] RIDER_WIDTHS = {4, 2, 2};
    private static final int LANDING_WIDTH = 2;
    private static final int MAX_TURNS = 256;
    private static final int WON = 100_000;

    private final int[][] actions = new int[Board.MOVES_IN_A_TURN][Moves.MAX];
    private final int[][] values = new int[Board.MOVES_IN_A_TURN][Moves.MAX];
    private final long[] turns = new long[MAX_TURNS];
    private final int[] scores = new int[MAX_TURNS];
    private int size;

    /** Lists the turns, the best first, and returns their number. */
    int generate(Board board) {
        size = 0;
        extend(board, Actions.NO_TURN, board.ridersToAct());
        return size;
    }

    long get(int index) {
        return turns[index];
    }

    private void extend(Board board, long turn, boolean riders) {
        int[] list = actions[Actions.length(turn)];
        int[] worth = values[Actions.length(turn)];
        int count = Moves.generate(board, list);
        for (int i = 0; i < count; i++) {
            long undo = board.make(list[i]);
            boolean won = board.capitalTaken() || Moves.ridersHaveWon(board);
            worth[i] = won ? WON : riders ? -Evaluation.forGiants(board) : Evaluation.forGiants(board);
            board.unmake(list[i], undo);
        }
        int width = riders ? RIDER_WIDTHS[board.movesMade()] : board.airborne() > 0 ? LANDING_WIDTH : count;
        for (int taken = Math.min(width, count); taken > 0; taken--) {
            int best = 0;
            for (int i = 1; i < count; i++) {
                best = worth[i] > worth[best] ? i : best;
            }
            long undo = board.make(list[best]);
            if (board.isTurnStart()) {
                add(Actions.append(turn, list[best]), worth[best]);
            } else {
                extend(board, Actions.append(turn, list[best]), riders);
            }
            board.unmake(list[best], undo);
            worth[best] = Integer.MIN_VALUE;
        }
    }

    private void add(long turn, int score) {
        int at = size++;
        for (; at > 0 && scores[at - 1] < score; at--) {
            turns[at] = turns[at - 1];
            scores[at] = scores[at - 1];
        }
        turns[at] = turn;
        scores[at] = score;
    }
}
