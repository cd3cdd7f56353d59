package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;

import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** Judges how the other pieces help or hinder the passed Vegas. */
final class Passers {
    private static final int USUAL_DISTANCE = 4;
    private static final int FARTHEST_THAT_MATTERS = 7;

    private final Board board;

    private final VegaStructure structure;
    private final TermScorer scorer;

    Passers(Board board, VegaStructure structure, TermScorer scorer) {
        this.board = board;

        this.structure = structure;
        this.scorer = scorer;
    }

    int score(Control dark) {
        int side = dark.side;
        int score = 0;
        boolean unstoppable = false;
        for (int shade = DARK; shade <= LIGHT; shade++) {
            for (long rest = structure.passed(side, shade); rest != 0; rest &= rest - 1) {
                int cell = Cells.first(rest, shade);
                score += passer(dark, cell);
                unstoppable |= !board.hasOfficers(side ^ 1) && outrunsOkta(side, cell);
            }
        }
        return unstoppable ? score + scorer.of(side, Term.UNSTOPPABLE) : score;
    }

    private int passer(Control dark, int cell) {
        int side = dark.side;
        Control enemy = dark.enemy();
        int rank = Regions.rank(side, cell);
        int stop = cell + Cells.forward(side);
        int score = scorer.of(side, Term.PASSED_OWN_OKTA + rank, distance(side, stop))
                + scorer.of(side, Term.PASSED_ENEMY_OKTA + rank, distance(side ^ 1, stop));
        if (board.pieceAt(stop) != Pieces.NONE) {
            return score + scorer.of(side, Term.PASSED_BLOCKED + rank);
        }
        if (dark.attacks(stop)) {
            score += scorer.of(side, Term.PASSED_ESCORTED + rank);
        }
        if (enemy.attacks(stop)) {
            return score;
        }
        boolean barred = Regions.meets(
                Regions.AHEAD, side, cell, enemy.byAny | enemy.pieces, enemy.twin().byAny | enemy.twin().pieces);
        return score + scorer.of(side, (barred ? Term.PASSED_SAFE_STEP : Term.PASSED_SAFE_PATH) + rank);
    }

    private int distance(int side, int cell) {
        return Math.min(FARTHEST_THAT_MATTERS, Regions.distance(board.okta(side), cell)) - USUAL_DISTANCE;
    }

    /** The rule of the square. */
    private boolean outrunsOkta(int side, int cell) {
        int steps = Cells.SIZE - 1 - Regions.rank(side, cell);
        int chase = Regions.distance(board.okta(side ^ 1), cell + steps * Cells.forward(side));
        return steps < chase - (board.side() == side ? 0 : 1);
    }
}
