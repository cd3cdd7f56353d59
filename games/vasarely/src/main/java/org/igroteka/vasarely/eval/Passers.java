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
    private final Control control;
    private final VegaStructure structure;
    private final Tally tally;

    Passers(Board board, Control control, VegaStructure structure, Tally tally) {
        this.board = board;
        this.control = control;
        this.structure = structure;
        this.tally = tally;
    }

    int score(int side) {
        int score = 0;
        boolean unstoppable = false;
        for (int shade = DARK; shade <= LIGHT; shade++) {
            for (long rest = structure.passed(side, shade); rest != 0; rest &= rest - 1) {
                int cell = Cells.first(rest, shade);
                score += passer(side, cell);
                unstoppable |= !board.hasOfficers(side ^ 1) && outrunsOkta(side, cell);
            }
        }
        return unstoppable ? score + tally.of(side, Term.UNSTOPPABLE) : score;
    }

    private int passer(int side, int cell) {
        int enemy = side ^ 1;
        int rank = Regions.rank(side, cell);
        int stop = cell + Cells.forward(side);
        int score = tally.of(side, Term.PASSED_OWN_OKTA + rank, distance(side, stop))
                + tally.of(side, Term.PASSED_ENEMY_OKTA + rank, distance(enemy, stop));
        if (board.pieceAt(stop) != Pieces.NONE) {
            return score + tally.of(side, Term.PASSED_BLOCKED + rank);
        }
        if ((control.any(side, Cells.shade(stop)) & Cells.bit(stop)) != 0) {
            score += tally.of(side, Term.PASSED_ESCORTED + rank);
        }
        if ((control.any(enemy, Cells.shade(stop)) & Cells.bit(stop)) != 0) {
            return score;
        }
        long dark = control.any(enemy, DARK) | board.all(enemy, DARK);
        long light = control.any(enemy, LIGHT) | board.all(enemy, LIGHT);
        boolean barred = Regions.meets(Regions.AHEAD, side, cell, dark, light);
        return score + tally.of(side, (barred ? Term.PASSED_SAFE_STEP : Term.PASSED_SAFE_PATH) + rank);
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
