package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.PENTAGON;
import static org.igroteka.vasarely.eval.OfficerFeatures.any;

import org.igroteka.search.network.Block;
import org.igroteka.vasarely.board.Attacks;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;

/** The features of a side's attack on the enemy Okta. */
final class AssaultFeatures {
    /** Two attackers, or one with a Pentagon behind it. Less is not worth the time to look at. */
    private static final int SERIOUS_FORCE = 2;

    /** Whether there is a Pentagon, by the attackers, by their attacks round the Okta. */
    static final Block PRESSURE = OfficerFeatures.POST.then(2, 5, 12);
    /** Whether there is a Pentagon, by the weak cells beside the Okta, by those to which it can flee. */
    static final Block WEAKNESS = PRESSURE.then(2, 5, 5);
    /** Whether the side is to move, by the set of kinds that can check safely, by the attackers. */
    static final Block CHECKS = WEAKNESS.then(2, 16, 4);
    /** Whether there is a Pentagon, by the unsafe checks, by the cells on open lines to the Okta, in twos. */
    static final Block EXPOSURE = CHECKS.then(2, 4, 11);

    private final Board board;
    private final Inputs inputs;

    AssaultFeatures(Board board, Inputs inputs) {
        this.board = board;
        this.inputs = inputs;
    }

    void read(Control dark, OfficerFeatures officers) {
        int side = dark.side;
        int withPentagon = Math.min(1, board.count(side, PENTAGON));
        int attackers = officers.zoneAttackers();
        if (attackers + withPentagon < SERIOUS_FORCE) {
            return;
        }
        Control light = dark.twin();
        int weakCells =
                Long.bitCount(dark.soft() & dark.enemy().byOkta) + Long.bitCount(light.soft() & light.enemy().byOkta);
        inputs.add(side, PRESSURE.input(withPentagon, attackers, officers.zoneHits()));
        inputs.add(side, WEAKNESS.input(withPentagon, weakCells, flights(dark) + flights(light)));
        int okta = board.okta(side ^ 1);
        readChecks(Cells.shade(okta) == DARK ? dark : light, okta, withPentagon, attackers);
    }

    private static int flights(Control ours) {
        return Long.bitCount(ours.enemy().byOkta & ~ours.enemy().pieces & ~ours.byAny);
    }

    /** {@code same} is the attacker's control of the enemy Okta's shade. */
    private void readChecks(Control same, int okta, int withPentagon, int attackers) {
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
        long pentagon = ((diagonals | straightsSame) & same.byPentagons & safeSame)
                | (straightsOther & other.byPentagons & safeOther);
        int checkers = any(orion & safeOther)
                + 2 * any(rhombus & safeSame)
                + 4 * any((quasarSame & safeSame) | (quasarOther & safeOther))
                + 8 * any(pentagon);
        int unsafe =
                Long.bitCount((rhombus | quasarSame) & ~safeSame) + Long.bitCount((orion | quasarOther) & ~safeOther);
        int openLines = Long.bitCount((diagonals | straightsSame) & ~same.enemy().pieces)
                + Long.bitCount(straightsOther & ~other.enemy().pieces);
        inputs.add(side, CHECKS.input(board.side() ^ side ^ 1, checkers, attackers - 1));
        inputs.add(side, EXPOSURE.input(withPentagon, unsafe, openLines / 2));
    }

    private static long safe(Control ours) {
        return ~ours.pieces & (~ours.enemy().byAny | (ours.soft() & ours.byTwo));
    }
}
