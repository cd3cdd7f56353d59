package org.igroteka.hive.view;

import static org.igroteka.hive.board.Grid.first;

import java.util.LinkedHashMap;
import java.util.Map;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Pins;
import org.igroteka.hive.rules.Table;
import org.igroteka.hive.view.HiveBoard.Stuck;

/** Says why a piece of the side to act has no move. The generator decides which pieces those are. */
final class StuckPieces {
    private StuckPieces() {}

    /** By cell: the uncovered pieces on the table, and the next piece of each kind in hand. */
    static Map<String, Stuck> of(Table table) {
        Board board = table.board();
        Map<String, Stuck> stuck = new LinkedHashMap<>();
        if (board.isDecided()) {
            return stuck;
        }
        int idle = board.roster() & Pieces.ofColour(board.colour()) & ~board.covered();
        for (int move : table.legalMoves()) {
            idle &= move == Moves.PASS ? idle : ~(1 << board.mover(move));
        }
        for (; idle != 0; idle &= idle - 1) {
            int piece = first(idle);
            if (Pieces.has(board.onTable(), piece)) {
                stuck.put(table.hex(board.cellOf(piece)).toString(), onTable(board, piece));
            } else if (isNextOfItsKind(board, piece)) {
                stuck.put(MoveDescriber.handCell(piece), inHand(board, piece));
            }
        }
        return stuck;
    }

    private static boolean isNextOfItsKind(Board board, int piece) {
        return piece == first(board.inHand() & Pieces.ofColour(board.colour()) & Pieces.ofKind(Pieces.kind(piece)));
    }

    private static Stuck onTable(Board board, int piece) {
        if (!board.hasQueenDown(board.colour())) {
            return Stuck.QUEEN_NOT_PLACED;
        }
        if (piece == board.frozen()) {
            return Stuck.FROZEN;
        }
        if (Pins.among(board, 1 << piece) != 0) {
            return Stuck.PINNED;
        }
        return board.powers(piece) == 0 ? Stuck.MOSQUITO_ALONE : Stuck.HEMMED_IN;
    }

    private static Stuck inHand(Board board, int piece) {
        if (Pieces.kind(piece) == Pieces.QUEEN) {
            return board.mayPlaceQueen() ? Stuck.NO_PLACE : Stuck.QUEEN_CANNOT_OPEN;
        }
        return board.mustPlaceQueen() ? Stuck.MUST_PLACE_QUEEN : Stuck.NO_PLACE;
    }
}
