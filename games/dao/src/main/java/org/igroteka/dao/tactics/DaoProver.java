package org.igroteka.dao.tactics;

import java.util.Optional;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Prover;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.rules.DaoPosition;

/** Answers questions about positions with a {@link Proof}. */
public final class DaoProver implements Prover {
    private static final int MEMORY_BITS = 19;

    private final Proof proof = new Proof(MEMORY_BITS);
    private final long budget;

    public DaoProver(long budget) {
        this.budget = budget;
    }

    @Override
    public Optional<Turn> winningTurn(Position position, int turns) {
        return answer(proof.win(DaoPosition.boardOf(position), turns, budget));
    }

    @Override
    public Optional<Turn> defence(Position position, int turns) {
        return answer(proof.defence(DaoPosition.boardOf(position), turns, budget));
    }

    private static Optional<Turn> answer(long turn) {
        if (turn == Proof.UNKNOWN) {
            throw new GaveUp();
        }
        return turn == Actions.NO_TURN ? Optional.empty() : Optional.of(Actions.toTurn(turn));
    }
}
