package org.igroteka.dao.view;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Layout;

/** The board for a terminal. Its letters are those of a position string, so it reads without colour too. */
final class Diagram {
    private static final String FILES = "    a  b  c  d  e  f  g  h  i  j  k  l  m\n";
    private static final String LEGEND = "G giant, r rider, R rider on a giant, + Country, * Dao\n";

    // Numbers of the 256-colour palette.
    private static final int OUTLAND = 187;
    private static final int COUNTRY = 217;
    private static final int CAPITAL = 151;
    private static final int GIANT = 25;
    private static final int HELD_GIANT = 240;
    private static final int GROUND_INK = 244;
    private static final int RIDER_INK = 16;
    private static final int GIANT_INK = 153;
    private static final int MOUNTED_INK = 226;

    private Diagram() {}

    static String of(Board board, boolean coloured) {
        StringBuilder text = new StringBuilder();
        for (int rank = Cells.SIZE - 1; rank >= 0; rank--) {
            StringBuilder line =
                    new StringBuilder(rank < 9 ? " " : "").append(rank + 1).append(' ');
            for (int file = 0; file < Cells.SIZE; file++) {
                int cell = Cells.at(file, rank);
                if (coloured) {
                    line.append("\033[48;5;" + background(board, cell) + ";38;5;" + ink(board, cell) + "m");
                }
                line.append(' ').append(symbol(board, cell)).append(' ');
            }
            text.append(coloured ? line + "\033[0m" : line.toString().stripTrailing())
                    .append('\n');
        }
        return text + FILES + LEGEND + status(board);
    }

    private static char symbol(Board board, int cell) {
        if (board.isCovered(cell)) {
            return board.hasRider(cell) ? 'R' : 'G';
        }
        if (board.hasRider(cell)) {
            return 'r';
        }
        Layout layout = board.rules().layout();
        return layout.capital().contains(cell) ? '*' : layout.country().contains(cell) ? '+' : '.';
    }

    private static int background(Board board, int cell) {
        if (board.isCovered(cell)) {
            return board.isHeld(board.giantUnder(cell)) ? HELD_GIANT : GIANT;
        }
        Layout layout = board.rules().layout();
        return layout.capital().contains(cell) ? CAPITAL : layout.country().contains(cell) ? COUNTRY : OUTLAND;
    }

    private static int ink(Board board, int cell) {
        if (board.isCovered(cell)) {
            return board.hasRider(cell) ? MOUNTED_INK : GIANT_INK;
        }
        return board.hasRider(cell) ? RIDER_INK : GROUND_INK;
    }

    private static String status(Board board) {
        String round = "Round " + board.round();
        if (board.airborne() > 0) {
            return round + ", riders to land: " + board.airborne() + "\n";
        }
        return board.movesMade() > 0 ? round + ", move " + (board.movesMade() + 1) + " of 3\n" : round + "\n";
    }
}
