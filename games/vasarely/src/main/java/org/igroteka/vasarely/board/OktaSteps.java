package org.igroteka.vasarely.board;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;

/** Where an Okta may step. It asks each enemy what it attacks, which is cheaper than asking each cell who attacks it. */
final class OktaSteps {
    private long darkSteps;
    private long lightSteps;

    /** Finds the safe steps among the wanted cells. */
    void find(Board board, int side, long darkWanted, long lightWanted) {
        int okta = board.okta(side);
        int enemy = side ^ 1;
        long dark = Attacks.okta(okta, DARK) & darkWanted;
        long light = Attacks.okta(okta, LIGHT) & lightWanted;
        if ((dark | light) != 0) {
            // The Okta is lifted, since it cannot hide behind itself.
            long darkOccupied = board.occupied(DARK) ^ Cells.only(okta, DARK);
            long lightOccupied = board.occupied(LIGHT) ^ Cells.only(okta, LIGHT);
            dark &= ~attacked(board, enemy, DARK, dark, darkOccupied, lightOccupied);
            light &= ~attacked(board, enemy, LIGHT, light, darkOccupied, lightOccupied);
        }
        darkSteps = dark;
        lightSteps = light;
    }

    long of(int shade) {
        return shade == DARK ? darkSteps : lightSteps;
    }

    /** What a side attacks on one shade. Sliders that point at none of the targets are passed over. */
    private static long attacked(Board board, int side, int shade, long targets, long dark, long light) {
        long cells =
                Attacks.vegas(side, board.pieces(side, Pieces.VEGA, shade)) | Attacks.okta(board.okta(side), shade);
        for (long rest = board.pieces(side, Pieces.ORION, shade ^ 1); rest != 0; rest &= rest - 1) {
            cells |= Attacks.orion(Cells.first(rest, shade ^ 1));
        }
        for (long rest = board.diagonalSliders(side, shade); rest != 0; rest &= rest - 1) {
            int from = Cells.first(rest, shade);
            if ((Attacks.diagonals(from) & targets) != 0) {
                cells |= Attacks.rhombus(from, shade == DARK ? dark : light);
            }
        }
        for (int home = DARK; home <= LIGHT; home++) {
            for (long rest = board.pieces(side, Pieces.HEXAGON, home); rest != 0; rest &= rest - 1) {
                cells |= Attacks.hexagon(Cells.first(rest, home), shade);
            }
            for (long rest = board.straightSliders(side, home); rest != 0; rest &= rest - 1) {
                int from = Cells.first(rest, home);
                if ((Attacks.straights(from, shade) & targets) != 0) {
                    cells |= Attacks.quasar(from, shade, dark, light);
                }
            }
        }
        return cells;
    }
}
