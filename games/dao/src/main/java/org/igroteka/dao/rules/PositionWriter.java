package org.igroteka.dao.rules;

import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;

/** Writes the position string of a board that stands between turns. */
final class PositionWriter {
    private PositionWriter() {}

    static String write(Board board) {
        StringBuilder text = new StringBuilder();
        for (int rank = Cells.SIZE - 1; rank >= 0; rank--) {
            writeRank(board, rank, text);
            text.append(rank > 0 ? '/' : ' ');
        }
        text.append(board.ridersToAct() ? "r " : "g ").append(board.round());
        // Where the capital lies decides whether the game is over, so the string would mislead without it.
        DaoRuleset.zoneOptions(board.rules().layout())
                .forEach(zone -> text.append(' ').append(zone));
        return text.toString();
    }

    private static void writeRank(Board board, int rank, StringBuilder text) {
        int empty = 0;
        for (int file = 0; file < Cells.SIZE; file++) {
            int cell = Cells.at(file, rank);
            if (!board.hasRider(cell) && !board.isCovered(cell)) {
                empty++;
                continue;
            }
            if (empty > 0) {
                text.append(empty);
                empty = 0;
            }
            text.append(!board.isCovered(cell) ? 'r' : board.hasRider(cell) ? 'R' : 'G');
        }
        if (empty > 0) {
            text.append(empty);
        }
    }
}
