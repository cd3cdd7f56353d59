package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.ORION;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.board.Pieces.QUASAR;
import static org.igroteka.vasarely.board.Pieces.RHOMBUS;

import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;

/** Judges a side's attack on the enemy Okta. Danger grows faster than its parts, so some terms count products. */
final class Assault {
    /** Two attackers, or one with a Pentagon behind it. Less is not worth the time to look at. */
    private static final int SERIOUS_FORCE = 2;

    private final Board board;
    private final TermScorer scorer;

    Assault(Board board, TermScorer scorer) {
        this.board = board;
        this.scorer = scorer;
    }

    int score(Control dark, Activity activity) {
        int side = dark.side;
        int withPentagon = Math.min(1, board.count(side, PENTAGON));
        int attackers = Math.min(Term.MAX_ATTACKERS, activity.zoneAttackers());
        if (attackers + withPentagon < SERIOUS_FORCE) {
            return 0;
        }
        Control light = dark.twin();
        int weakCells =
                Long.bitCount(dark.soft() & dark.enemy().byOkta) + Long.bitCount(light.soft() & light.enemy().byOkta);
        int okta = board.okta(side ^ 1);
        return scorer.of(side, Term.ZONE_ATTACKERS + withPentagon * (Term.MAX_ATTACKERS + 1) + attackers)
                + scorer.of(side, Term.ZONE_PRESSURE + withPentagon, attackers * activity.zoneHits())
                + scorer.of(
                        side,
                        Term.WEAK_CELLS
                                + withPentagon * (Term.MAX_WEAK_CELLS + 1)
                                + Math.min(Term.MAX_WEAK_CELLS, weakCells))
                + checks(Cells.shade(okta) == DARK ? dark : light, okta, withPentagon, attackers);
    }

    /** {@code same} is the attacker's control of the enemy Okta's shade. */
    private int checks(Control same, int okta, int withPentagon, int attackers) {
        Control other = same.twin();
        int side = same.side;
        long diagonals = Attacks.rhombus(okta, same.occupied);
        long straightsSame = Attacks.quasar(okta, same.shade, board.occupied(DARK), board.occupied(LIGHT));
        long straightsOther = Attacks.quasar(okta, other.shade, board.occupied(DARK), board.occupied(LIGHT));
        long safeSame = safe(same);
        long safeOther = safe(other);

        long orion = Attacks.orion(okta) & other.byOrions;
        long rhombus = diagonals & same.byRhombuses;
        long quasarSame = straightsSame & same.byQuasars;
        long quasarOther = straightsOther & other.byQuasars;
        int byOrion = any(orion & safeOther);
        int byRhombus = any(rhombus & safeSame);
        int byQuasar = any((quasarSame & safeSame) | (quasarOther & safeOther));
        int byPentagon = any(((diagonals | straightsSame) & same.byPentagons & safeSame)
                | (straightsOther & other.byPentagons & safeOther));
        int unsafe =
                Long.bitCount((rhombus | quasarSame) & ~safeSame) + Long.bitCount((orion | quasarOther) & ~safeOther);
        int openLines = Long.bitCount((diagonals | straightsSame) & ~same.enemy().pieces)
                + Long.bitCount(straightsOther & ~other.enemy().pieces);
        return scorer.of(side, Term.SAFE_CHECK + ORION, byOrion)
                + scorer.of(side, Term.SAFE_CHECK + RHOMBUS, byRhombus)
                + scorer.of(side, Term.SAFE_CHECK + QUASAR, byQuasar)
                + scorer.of(side, Term.SAFE_CHECK + PENTAGON, byPentagon)
                + scorer.of(side, Term.UNSAFE_CHECKS, unsafe)
                + scorer.of(
                        side,
                        Term.CHECKS_WITH_ATTACKERS,
                        withPentagon * attackers * (byOrion + byRhombus + byQuasar + byPentagon))
                + scorer.of(side, Term.OKTA_OPEN_LINES + withPentagon, openLines);
    }

    private static long safe(Control ours) {
        return ~ours.pieces & (~ours.enemy().byAny | (ours.soft() & ours.byTwo));
    }

    private static int any(long word) {
        return word == 0 ? 0 : 1;
    }
}
