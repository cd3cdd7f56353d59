package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.HEXAGON;
import static org.igroteka.vasarely.board.Pieces.OKTA;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.QUASAR;
import static org.igroteka.vasarely.board.Pieces.RHOMBUS;
import static org.igroteka.vasarely.board.Pieces.VEGA;

import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** Judges a side's attacks on the other pieces, and on the cells that they need. */
final class Threats {
    private final Board board;
    private final Control control;
    private final Tally tally;

    Threats(Board board, Control control, Tally tally) {
        this.board = board;
        this.control = control;
        this.tally = tally;
    }

    int score(int side) {
        return onPieces(side, DARK) + onPieces(side, LIGHT) + onCells(side, DARK) + onCells(side, LIGHT);
    }

    private int onPieces(int side, int shade) {
        int enemy = side ^ 1;
        long attacked = board.all(enemy, shade) & ~board.pieces(enemy, OKTA, shade) & control.any(side, shade);
        if (attacked == 0) {
            return 0;
        }
        long vegas = board.pieces(enemy, VEGA, shade);
        long weak = attacked & ~firmlyHeld(enemy, shade);
        long hanging = weak & ~control.any(enemy, shade);
        long targets = weak | (attacked & ~vegas);
        long byMinors = control.by(side, ORION, shade) | control.by(side, RHOMBUS, shade);
        return victims(side, Term.VEGA_THREAT, attacked & ~vegas & control.by(side, VEGA, shade), shade)
                + victims(side, Term.HEXAGON_THREAT, targets & control.by(side, HEXAGON, shade), shade)
                + victims(side, Term.MINOR_THREAT, targets & byMinors, shade)
                + victims(side, Term.QUASAR_THREAT, targets & control.by(side, QUASAR, shade), shade)
                + tally.of(side, Term.OKTA_THREAT, Long.bitCount(weak & control.by(side, OKTA, shade)))
                + tally.of(side, Term.HANGING, Long.bitCount(hanging & vegas))
                + tally.of(side, Term.HANGING + 1, Long.bitCount(hanging & ~vegas));
    }

    private int victims(int side, int table, long victims, int shade) {
        int score = 0;
        for (long rest = victims; rest != 0; rest &= rest - 1) {
            score += tally.of(side, table + Pieces.kind(board.pieceAt(Cells.first(rest, shade))));
        }
        return score;
    }

    private int onCells(int side, int shade) {
        int enemy = side ^ 1;
        long safe = ~control.by(enemy, VEGA, shade) & (control.any(side, shade) | ~control.any(enemy, shade));
        long pushes = Cells.shift(board.pieces(side, VEGA, shade ^ 1), shade ^ 1, Cells.forward(side))
                & ~board.occupied(shade);
        long officers = board.all(enemy, shade) & ~board.pieces(enemy, VEGA, shade);
        long contested = control.any(side, shade) & control.any(enemy, shade) & ~firmlyHeld(enemy, shade);
        long owned = Regions.centre(shade) & control.any(side, shade) & ~control.any(enemy, shade);
        return tally.of(side, Term.PUSH_THREAT, Long.bitCount(Attacks.vegas(side, pushes & safe) & officers))
                + tally.of(side, Term.CONTESTED, Long.bitCount(contested))
                + tally.of(side, Term.SPACE, Long.bitCount(owned));
    }

    /** The cells that a side holds with a Vega, or with two pieces against one. */
    private long firmlyHeld(int side, int shade) {
        return control.by(side, VEGA, shade) | (control.twice(side, shade) & ~control.twice(side ^ 1, shade));
    }
}
