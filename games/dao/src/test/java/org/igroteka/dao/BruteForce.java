package org.igroteka.dao;

import org.igroteka.core.Position;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Moves;
import org.igroteka.dao.rules.DaoPosition;

/** Answers a prover's questions by trying every action, with no memory and one cut: a landing never wins. */
final class BruteForce {
    private final int[][] actions = new int[32][Moves.MAX];
    private final Board board;

    private BruteForce(Position position) {
        board = DaoPosition.boardOf(position);
    }

    static boolean wins(Position position, int turns) {
        return new BruteForce(position).succeeds(true, turns, 0);
    }

    static boolean defends(Position position, int turns) {
        return new BruteForce(position).succeeds(false, turns, 0);
    }

    private boolean succeeds(boolean attacking, int turns, int level) {
        if (attacking && turns == 1 && board.airborne() > 0) {
            return false;
        }
        boolean found = false;
        for (int i = Moves.generate(board, actions[level]) - 1; i >= 0 && !found; i--) {
            long undo = board.make(actions[level][i]);
            found = board.isTurnStart()
                    ? Moves.isWon(board) || replyFails(attacking, turns, level + 1)
                    : succeeds(attacking, turns, level + 1);
            board.unmake(actions[level][i], undo);
        }
        return found;
    }

    private boolean replyFails(boolean attacking, int turns, int level) {
        if (board.round() > Board.LAST_ROUND) {
            return !attacking;
        }
        return attacking ? turns > 1 && !succeeds(false, turns - 1, level) : !succeeds(true, turns, level);
    }
}
