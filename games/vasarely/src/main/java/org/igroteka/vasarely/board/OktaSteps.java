package org.igroteka.vasarely.board;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;

/** Where an Okta may step. It asks each enemy what it attacks, which is cheaper than asking each cell who attacks it. */
final class OktaSteps {
    // For each cell of an Okta and each shade, the cells from which each kind could attack a cell beside it.
    private static final int HEXAGONS = 0;
    private static final int ORIONS = 1;
    private static final int DIAGONALS = 2;
    private static final int STRAIGHTS = 3;
    private static final int KINDS = 4;
    private static final long[] IN_RANGE = new long[Cells.COUNT * 2 * KINDS];

    static {
        int[] pieces = {Pieces.HEXAGON, Pieces.ORION, Pieces.RHOMBUS, Pieces.QUASAR};
        for (int okta : Cells.all()) {
            for (int shade = DARK; shade <= LIGHT; shade++) {
                for (long rest = Attacks.okta(okta, shade); rest != 0; rest &= rest - 1) {
                    for (int word = 0; word < 2 * KINDS; word++) {
                        IN_RANGE[okta * 2 * KINDS + word] |=
                                Attacks.of(pieces[word % KINDS], Cells.first(rest, shade), word / KINDS, 0, 0);
                    }
                }
            }
        }
    }

    private long darkSteps;
    private long lightSteps;

    /** Finds the safe steps among the wanted cells. */
    void find(Board board, int side, long darkWanted, long lightWanted) {
        int okta = board.okta(side);
        darkSteps = Attacks.okta(okta, DARK) & darkWanted;
        lightSteps = Attacks.okta(okta, LIGHT) & lightWanted;
        if ((darkSteps | lightSteps) != 0) {
            // The Okta is lifted, since it cannot hide behind itself.
            long dark = board.occupied(DARK) ^ Cells.only(okta, DARK);
            long light = board.occupied(LIGHT) ^ Cells.only(okta, LIGHT);
            avoid(board, side ^ 1, DARK, okta, dark, light);
            avoid(board, side ^ 1, LIGHT, okta, dark, light);
        }
    }

    long of(int shade) {
        return shade == DARK ? darkSteps : lightSteps;
    }

    /** Drops the steps that the enemies on one shade attack. Most are out of range, and are never looked at. */
    private void avoid(Board board, int enemy, int shade, int okta, long dark, long light) {
        int ranges = ((okta & Cells.MASK) * 2 + shade) * KINDS;
        long same =
                Attacks.vegas(enemy, board.pieces(enemy, Pieces.VEGA, shade)) | Attacks.okta(board.okta(enemy), shade);
        long other = 0;
        long hexagons = board.pieces(enemy, Pieces.HEXAGON, shade) & IN_RANGE[ranges + HEXAGONS];
        for (; hexagons != 0; hexagons &= hexagons - 1) {
            same |= Attacks.hexagon(Cells.first(hexagons, shade), shade);
            other |= Attacks.hexagon(Cells.first(hexagons, shade), shade ^ 1);
        }
        long orions = board.pieces(enemy, Pieces.ORION, shade) & IN_RANGE[ranges + ORIONS];
        for (; orions != 0; orions &= orions - 1) {
            other |= Attacks.orion(Cells.first(orions, shade));
        }
        long diagonals = board.diagonalSliders(enemy, shade) & IN_RANGE[ranges + DIAGONALS];
        for (; diagonals != 0; diagonals &= diagonals - 1) {
            same |= Attacks.rhombus(Cells.first(diagonals, shade), shade == DARK ? dark : light);
        }
        long straights = board.straightSliders(enemy, shade) & IN_RANGE[ranges + STRAIGHTS];
        for (; straights != 0; straights &= straights - 1) {
            same |= Attacks.quasar(Cells.first(straights, shade), shade, dark, light);
            other |= Attacks.quasar(Cells.first(straights, shade), shade ^ 1, dark, light);
        }
        darkSteps &= ~(shade == DARK ? same : other);
        lightSteps &= ~(shade == DARK ? other : same);
    }
}
