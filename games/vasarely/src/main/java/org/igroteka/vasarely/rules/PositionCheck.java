package org.igroteka.vasarely.rules;

import java.util.List;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Survey;

/** Refuses a set-up position that plainly no game can reach. */
final class PositionCheck {
    private PositionCheck() {}

    /** {@code passed} is the cell that a Vega is said to have just passed, or {@link Cells#NONE}. */
    static void require(Board board, int passed) {
        for (int side = Pieces.WARM; side <= Pieces.COOL; side++) {
            requireOneOkta(board, side);
            requireVegasOffTheEdges(board, side);
            requireExplainedMaterial(board, side);
        }
        requirePossibleChecks(board);
        if (passed != Cells.NONE) {
            requireDoubleStep(board, passed);
        }
    }

    private static void requireOneOkta(Board board, int side) {
        List<Integer> oktas = Survey.cellsOf(board, side, Pieces.OKTA);
        if (oktas.isEmpty()) {
            throw Refusal.MISSING_OKTA.because("the " + Pieces.sideName(side) + " side has no Okta");
        }
        if (oktas.size() > 1) {
            throw Refusal.EXTRA_OKTA.because(
                    "the " + Pieces.sideName(side) + " side has " + oktas.size() + " Oktas", oktas);
        }
    }

    private static void requireVegasOffTheEdges(Board board, int side) {
        List<Integer> misplaced = Survey.cellsOf(board, side, Pieces.VEGA).stream()
                .filter(cell -> Cells.rank(cell) == 0 || Cells.rank(cell) == Cells.SIZE - 1)
                .toList();
        if (!misplaced.isEmpty()) {
            throw Refusal.VEGA_ON_EDGE.because(
                    "a Vega cannot stand on the first or last rank, as on " + Cells.name(misplaced.get(0)), misplaced);
        }
    }

    private static void requireExplainedMaterial(Board board, int side) {
        int promoted = surplus(count(board, side, Pieces.PENTAGON), 1)
                + surplus(count(board, side, Pieces.QUASAR), 2)
                + surplus(count(board, side, Pieces.ORION), 2)
                + surplus(count(board, side, Pieces.HEXAGON), 2)
                + surplus(Long.bitCount(board.pieces(side, Pieces.RHOMBUS, Cells.DARK)), 1)
                + surplus(Long.bitCount(board.pieces(side, Pieces.RHOMBUS, Cells.LIGHT)), 1);
        int vegas = count(board, side, Pieces.VEGA) + promoted;
        if (vegas > Cells.SIZE) {
            throw Refusal.TOO_MANY_PIECES.because("the " + Pieces.sideName(side)
                    + " side starts with 10 Vegas, but has " + vegas + ", counting those that must have been promoted");
        }
    }

    /** The board's own counts overflow on the numbers that this check is there to refuse. */
    private static int count(Board board, int side, int kind) {
        return Survey.cellsOf(board, side, kind).size();
    }

    private static int surplus(int count, int atStart) {
        return Math.max(0, count - atStart);
    }

    private static void requirePossibleChecks(Board board) {
        int waiting = board.side() ^ 1;
        List<Integer> capturers = Survey.checkers(board, waiting);
        if (!capturers.isEmpty()) {
            throw Refusal.OPPONENT_IN_CHECK.because(
                    "the " + Pieces.sideName(waiting) + " Okta is attacked from " + Refusal.names(capturers)
                            + ", though it is the other side's move",
                    capturers);
        }
        // One move gives a second check only by uncovering a line.
        List<Integer> checkers = Survey.checkers(board, board.side());
        boolean uncovered = checkers.stream().anyMatch(cell -> Pieces.slides(Pieces.kind(board.pieceAt(cell))));
        if (checkers.size() > (uncovered ? 2 : 1)) {
            throw Refusal.IMPOSSIBLE_CHECK.because(
                    "no move gives check from " + Refusal.names(checkers) + " at once", checkers);
        }
    }

    private static void requireDoubleStep(Board board, int passed) {
        int mover = board.side() ^ 1;
        int forward = Cells.forward(mover);
        if (Cells.rankFor(mover, passed) != 2
                || board.pieceAt(passed + forward) != Pieces.of(mover, Pieces.VEGA)
                || board.pieceAt(passed) != Pieces.NONE
                || board.pieceAt(passed - forward) != Pieces.NONE) {
            throw Refusal.FEN_EN_PASSANT.because(
                    "no " + Pieces.sideName(mover) + " Vega can just have passed " + Cells.name(passed), passed);
        }
    }
}
