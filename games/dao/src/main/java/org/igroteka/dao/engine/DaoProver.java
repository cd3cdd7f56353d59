package org.igroteka.dao.engine;

import java.util.Optional;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Prover;
import org.igroteka.dao.rules.Actions;
import org.igroteka.dao.rules.Board;
import org.igroteka.dao.rules.DaoPosition;
import org.igroteka.dao.rules.Moves;

/** Proves wins by trying every turn. */
public final class DaoProver implements Prover {
    private final long budget;
    private long nodes;

    public DaoProver(long budget) {
        this.budget = budget;
    }

    @Override
    public Optional<Turn> winningTurn(Position position, int turns) {
        return answer(position, true, turns);
    }

    @Override
    public Optional<Turn> defence(Position position, int turns) {
        return answer(position, false, turns);
    }

    private Optional<Turn> answer(Position position, boolean attacking, int turns) {
        nodes = 0;
        long turn = find(DaoPosition.boardOf(position), attacking, turns);
        return turn == Actions.NO_TURN ? Optional.empty() : Optional.of(Actions.toTurn(turn));
    }

    private long find(Board board, boolean attacking, int turns) {
        if (attacking && turns < 1) {
            return Actions.NO_TURN;
        }
        if (++nodes > budget) {
            throw new GaveUp();
        }
        int[] actions = new int[Moves.MAX];
        for (int i = Moves.generate(board, actions) - 1; i >= 0; i--) {
            long undo = board.make(actions[i]);
            long rest = board.isTurnStart() ? Actions.NO_TURN : find(board, attacking, turns);
            boolean works = board.isTurnStart() ? succeeded(board, attacking, turns) : rest != Actions.NO_TURN;
            board.unmake(actions[i], undo);
            if (works) {
                return Actions.prepend(actions[i], rest);
            }
        }
        return Actions.NO_TURN;
    }

    private boolean succeeded(Board board, boolean attacking, int turns) {
        if (board.capitalTaken() || Moves.ridersHaveWon(board)) {
            return true;
        }
        if (board.round() > Board.LAST_ROUND) {
            return !attacking;
        }
        return attacking
                ? turns > 1 && find(board, false, turns - 1) == Actions.NO_TURN
                : find(board, true, turns) == Actions.NO_TURN;
    }
}
