package org.igroteka.vasarely.view;

import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;

/** The board for a terminal, in FEN letters, from the warm side. */
final class Diagram {
    private static final String FILES = "    a  b  c  d  e  f  g  h  i  j\n";
    private static final String DARK_CELL = "\u001b[48;5;235m";
    private static final String LIGHT_CELL = "\u001b[48;5;239m";
    private static final String CHECKED_CELL = "\u001b[48;5;124m";
    private static final String WARM_PIECE = "\u001b[1;38;5;214m";
    private static final String COOL_PIECE = "\u001b[1;38;5;117m";
    private static final String RESET = "\u001b[0m";

    private Diagram() {}

    static String of(Board board, boolean coloured) {
        StringBuilder text = new StringBuilder(FILES);
        for (int rank = Cells.SIZE - 1; rank >= 0; rank--) {
            text.append(rank + 1 < Cells.SIZE ? " " : "").append(rank + 1).append(' ');
            for (int file = 0; file < Cells.SIZE; file++) {
                int cell = Cells.at(file, rank);
                text.append(coloured ? painted(board, cell) : " " + Pieces.letter(board.pieceAt(cell)) + " ");
            }
            text.append(' ').append(rank + 1).append('\n');
        }
        return text.append(FILES).toString();
    }

    private static String painted(Board board, int cell) {
        int piece = board.pieceAt(cell);
        boolean checked = cell == board.okta(board.side()) && board.inCheck();
        String ground = checked ? CHECKED_CELL : Cells.shade(cell) == Cells.DARK ? DARK_CELL : LIGHT_CELL;
        String ink = Pieces.side(piece) == Pieces.WARM ? WARM_PIECE : COOL_PIECE;
        return ground + (piece == Pieces.NONE ? "   " : ink + " " + Pieces.letter(piece) + " ") + RESET;
    }
}
