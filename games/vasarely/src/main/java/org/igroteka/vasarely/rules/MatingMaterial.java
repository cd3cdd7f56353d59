package org.igroteka.vasarely.rules;

import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.spi.TimeoutRule;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** Running out of time loses only to pieces that could mate, if need be with the loser's own men in the way. */
public final class MatingMaterial implements TimeoutRule {
    @Override
    public boolean canWin(Position position, Side side) {
        Board board = VasarelyPosition.of(position).board();
        int own = side == Side.FIRST ? Pieces.WARM : Pieces.COOL;
        int enemy = own ^ 1;
        int men = board.count(own) - 1;
        int enemyMen = board.count(enemy) - 1;
        if (men == 0) {
            return false;
        }
        if (men == 1 && board.count(own, Pieces.ORION) == 1) {
            // A Pentagon that hems in its Okta can always take the Orion.
            return enemyMen > board.count(enemy, Pieces.PENTAGON);
        }
        for (int shade : new int[] {Cells.DARK, Cells.LIGHT}) {
            if (men == rhombuses(board, own, shade)) {
                // A man of the other shade must hem in the Okta, and a Quasar or a Pentagon there can block the check.
                int useless = board.count(enemy, Pieces.QUASAR)
                        + board.count(enemy, Pieces.PENTAGON)
                        + rhombuses(board, enemy, shade);
                return enemyMen > useless;
            }
        }
        return true;
    }

    private static int rhombuses(Board board, int side, int shade) {
        return Long.bitCount(board.pieces(side, Pieces.RHOMBUS, shade));
    }
}
