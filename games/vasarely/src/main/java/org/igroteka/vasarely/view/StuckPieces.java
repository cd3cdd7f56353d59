package org.igroteka.vasarely.view;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Survey;
import org.igroteka.vasarely.view.VasarelyBoard.Stuck;

/** Says why a piece of the side to act has no move. The generator decides which pieces those are. */
final class StuckPieces {
    private StuckPieces() {}

    static Map<String, Stuck> of(Board board) {
        BitSet movers = new BitSet();
        for (int move : MoveGenerator.legalMoves(board)) {
            movers.set(Moves.from(move));
        }
        List<Integer> pinned = Survey.pinned(board, board.side());
        Map<String, Stuck> stuck = new LinkedHashMap<>();
        for (int cell : Cells.all()) {
            if (isOwn(board, cell) && !movers.get(cell)) {
                stuck.put(Cells.name(cell), reason(board, cell, pinned));
            }
        }
        return stuck;
    }

    private static Stuck reason(Board board, int cell, List<Integer> pinned) {
        if (cell == board.okta(board.side())) {
            boolean walledIn =
                    Arrays.stream(Cells.all()).allMatch(near -> Cells.distance(cell, near) > 1 || isOwn(board, near));
            return walledIn ? Stuck.BLOCKED : Stuck.NO_SAFE_CELL;
        }
        if (pinned.contains(cell)) {
            return Stuck.PINNED;
        }
        return board.inCheck() ? Stuck.CANNOT_ANSWER_CHECK : Stuck.BLOCKED;
    }

    private static boolean isOwn(Board board, int cell) {
        return board.pieceAt(cell) != Pieces.NONE && Pieces.side(board.pieceAt(cell)) == board.side();
    }
}
