package org.igroteka.dao.evaluation;

import org.igroteka.core.Position;
import org.igroteka.dao.rules.Board;
import org.igroteka.dao.rules.DaoPosition;
import org.igroteka.search.model.LinearModel;
import org.igroteka.search.model.Weights;

/** The evaluation as the trainer sees it. */
public final class EvaluationModel implements LinearModel {
    @Override
    public String fileName() {
        return Table.FILE_NAME;
    }

    @Override
    public Weights weights() {
        return Table.WEIGHTS;
    }

    @Override
    public void trace(Position position, Terms terms) {
        Board board = DaoPosition.boardOf(position);
        Terms tracer = board.ridersToAct() ? new ForRiders(terms) : terms;
        new Evaluation(tracer).forGiants(board, board.ridersToAct());
    }

    private record ForRiders(Terms terms) implements Terms {
        @Override
        public void add(int weight, float count) {
            terms.add(weight, -count);
            terms.add(weight + Table.HALF, -count);
        }

        @Override
        public void addFixed(float centipoints) {
            terms.addFixed(-centipoints);
        }
    }
}
