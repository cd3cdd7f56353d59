package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.OKTA;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.QUASAR;
import static org.igroteka.vasarely.board.Pieces.RHOMBUS;

import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;

/** Judges a side's attack on the enemy Okta. Danger grows faster than its parts, so some terms count products. */
final class Assault {
    private final Board board;
    private final Control control;
    private final Tally tally;

    Assault(Board board, Control control, Tally tally) {
        this.board = board;
        this.control = control;
        this.tally = tally;
    }

    int score(int side) {
        int okta = board.okta(side ^ 1);
        int withPentagon = board.count(side, PENTAGON) > 0 ? 1 : 0;
        int attackers = Math.min(Term.MAX_ATTACKERS, control.zoneAttackers(side));
        int weakCells = Long.bitCount(weak(side, DARK) & Attacks.okta(okta, DARK))
                + Long.bitCount(weak(side, LIGHT) & Attacks.okta(okta, LIGHT));
        return tally.of(side, Term.ZONE_ATTACKERS + withPentagon * (Term.MAX_ATTACKERS + 1) + attackers)
                + tally.of(side, Term.ZONE_PRESSURE + withPentagon, attackers * control.zoneHits(side))
                + tally.of(
                        side,
                        Term.WEAK_CELLS
                                + withPentagon * (Term.MAX_WEAK_CELLS + 1)
                                + Math.min(Term.MAX_WEAK_CELLS, weakCells))
                + checks(side, okta, withPentagon, attackers);
    }

    /** The cells that this side attacks, and that only the enemy Okta or Pentagon defends, if anything. */
    private long weak(int side, int shade) {
        int enemy = side ^ 1;
        long poorlyDefended =
                ~control.any(enemy, shade) | control.by(enemy, OKTA, shade) | control.by(enemy, PENTAGON, shade);
        return control.any(side, shade) & ~control.twice(enemy, shade) & poorlyDefended;
    }

    private long safe(int side, int shade) {
        return ~board.all(side, shade)
                & (~control.any(side ^ 1, shade) | (weak(side, shade) & control.twice(side, shade)));
    }

    private int checks(int side, int okta, int withPentagon, int attackers) {
        int shade = Cells.shade(okta);
        int other = shade ^ 1;
        long dark = board.occupied(DARK);
        long light = board.occupied(LIGHT);
        long diagonals = Attacks.rhombus(okta, board.occupied(shade));
        long straightsSame = Attacks.quasar(okta, shade, dark, light);
        long straightsOther = Attacks.quasar(okta, other, dark, light);
        long safeSame = safe(side, shade);
        long safeOther = safe(side, other);

        long orion = Attacks.orion(okta) & control.by(side, ORION, other);
        long rhombus = diagonals & control.by(side, RHOMBUS, shade);
        long quasarSame = straightsSame & control.by(side, QUASAR, shade);
        long quasarOther = straightsOther & control.by(side, QUASAR, other);
        int byOrion = any(orion & safeOther);
        int byRhombus = any(rhombus & safeSame);
        int byQuasar = any((quasarSame & safeSame) | (quasarOther & safeOther));
        int byPentagon = any(((diagonals | straightsSame) & control.by(side, PENTAGON, shade) & safeSame)
                | (straightsOther & control.by(side, PENTAGON, other) & safeOther));
        int unsafe =
                Long.bitCount((rhombus | quasarSame) & ~safeSame) + Long.bitCount((orion | quasarOther) & ~safeOther);
        int openLines = Long.bitCount((diagonals | straightsSame) & ~board.all(side ^ 1, shade))
                + Long.bitCount(straightsOther & ~board.all(side ^ 1, other));
        return tally.of(side, Term.SAFE_CHECK + ORION, byOrion)
                + tally.of(side, Term.SAFE_CHECK + RHOMBUS, byRhombus)
                + tally.of(side, Term.SAFE_CHECK + QUASAR, byQuasar)
                + tally.of(side, Term.SAFE_CHECK + PENTAGON, byPentagon)
                + tally.of(side, Term.UNSAFE_CHECKS, unsafe)
                + tally.of(
                        side,
                        Term.CHECKS_WITH_ATTACKERS,
                        withPentagon * attackers * (byOrion + byRhombus + byQuasar + byPentagon))
                + tally.of(side, Term.OKTA_OPEN_LINES + withPentagon, openLines);
    }

    private static int any(long word) {
        return word == 0 ? 0 : 1;
    }
}
