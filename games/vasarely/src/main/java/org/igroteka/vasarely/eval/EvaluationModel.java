package org.igroteka.vasarely.eval;

import java.util.Arrays;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.search.model.LinearModel;
import org.igroteka.search.model.Weights;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** The evaluation as the tuner sees it. */
public final class EvaluationModel implements LinearModel {
    private final Board board = new Board(0);
    private final int[] counts = new int[Term.limit()];
    private final Evaluator evaluator = new Evaluator(board, new TermScorer(counts), null);

    @Override
    public String fileName() {
        return Term.FILE_NAME;
    }

    @Override
    public Weights weights() {
        return Term.WEIGHTS;
    }

    @Override
    public boolean isQuiet(Position position, Turn best) {
        return isQuiet(board, position, best);
    }

    /** Loads the position into this board to find out. */
    static boolean isQuiet(Board board, Position position, Turn best) {
        VasarelyPosition ours = VasarelyPosition.of(position);
        board.load(ours.setup());
        return !board.inCheck()
                && !Endgames.isHunt(board)
                && Exchange.spoils(board, ours.move(best.actions().get(0))) == 0;
    }

    @Override
    public void trace(Position position, Terms terms) {
        board.load(VasarelyPosition.of(position).setup());
        if (Endgames.isHunt(board)) {
            terms.addFixed((float) evaluator.evaluate());
            return;
        }
        Arrays.fill(counts, 0);
        float scale = (float) evaluator.scale(evaluator.balance()) / Endgames.FULL_SCALE;
        float middlegame = (float) evaluator.phase() / Evaluator.OPENING_PHASE;
        for (int term = 0; term < counts.length; term++) {
            int count = board.side() == Pieces.WARM ? counts[term] : -counts[term];
            if (count != 0) {
                terms.add(term, count * middlegame);
                terms.add(Term.endgameWeight(term), count * (1 - middlegame) * scale);
            }
        }
    }
}
