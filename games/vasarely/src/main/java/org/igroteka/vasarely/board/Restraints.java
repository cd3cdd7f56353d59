package org.igroteka.vasarely.board;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;

/** What the safety of one side's Okta forbids its other pieces: the checks that they must answer, and their pins. */
public final class Restraints {
    private int okta;
    private int checks;
    private long darkAnswers;
    private long lightAnswers;
    private long darkPinned;
    private long lightPinned;

    public void find(Board board, int side) {
        int enemy = side ^ 1;
        okta = board.okta(side);
        checks = 0;
        darkAnswers = -1L;
        lightAnswers = -1L;
        darkPinned = 0;
        lightPinned = 0;
        int own = Cells.shade(okta);
        int other = own ^ 1;
        long ownShade = board.vegasAttacking(enemy, okta)
                | (Attacks.hexagon(okta, own) & board.pieces(enemy, Pieces.HEXAGON, own))
                | (Attacks.diagonals(okta) & board.diagonalSliders(enemy, own))
                | (Attacks.straights(okta, own) & board.straightSliders(enemy, own));
        long otherShade = (Attacks.orion(okta) & board.pieces(enemy, Pieces.ORION, other))
                | (Attacks.hexagon(okta, other) & board.pieces(enemy, Pieces.HEXAGON, other))
                | (Attacks.straights(okta, other) & board.straightSliders(enemy, other));
        for (; ownShade != 0; ownShade &= ownShade - 1) {
            addAim(board, Cells.first(ownShade, own));
        }
        for (; otherShade != 0; otherShade &= otherShade - 1) {
            addAim(board, Cells.first(otherShade, other));
        }
    }

    /** An enemy that would attack the Okta on an empty board checks if nothing is between them, and pins a lone piece. */
    private void addAim(Board board, int enemy) {
        long darkPath = Attacks.between(okta, enemy, DARK);
        long lightPath = Attacks.between(okta, enemy, LIGHT);
        long dark = darkPath & board.occupied(DARK);
        long light = lightPath & board.occupied(LIGHT);
        int blockers = Long.bitCount(dark) + Long.bitCount(light);
        if (blockers == 0) {
            checks++;
            darkAnswers &= darkPath | Cells.only(enemy, DARK);
            lightAnswers &= lightPath | Cells.only(enemy, LIGHT);
        } else if (blockers == 1) {
            darkPinned |= dark;
            lightPinned |= light;
        }
    }

    public boolean inCheck() {
        return checks > 0;
    }

    /** The cells on which a piece would end every check: all of them when there is none. */
    long answers(int shade) {
        return shade == DARK ? darkAnswers : lightAnswers;
    }

    /** The pieces, of either side, that alone shield the Okta from an enemy. */
    public long shields(int shade) {
        return shade == DARK ? darkPinned : lightPinned;
    }

    /** The cells that a pin leaves to the piece on a cell: all of them when it is not pinned. */
    long leash(int from, int shade) {
        return (shields(Cells.shade(from)) & Cells.bit(from)) == 0 ? -1L : Attacks.ray(okta, from, shade);
    }
}
