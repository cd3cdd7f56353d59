package org.igroteka.vasarely.view;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.igroteka.core.spi.Mark;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.board.Survey;
import org.igroteka.vasarely.eval.Exchange;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** What the side to move should notice: the threats against it, and both sides' pinned pieces. */
final class Aids {
    private Aids() {}

    static List<Mark> of(VasarelyPosition position) {
        Board board = new Board(2).load(position.setup());
        List<Mark> marks = new ArrayList<>(board.inCheck() ? checks(board) : threats(board));
        for (int side = Pieces.WARM; side <= Pieces.COOL; side++) {
            Survey.pinned(board, side).forEach(cell -> marks.add(Mark.pinned(Cells.name(cell))));
        }
        return List.copyOf(new LinkedHashSet<>(marks));
    }

    private static List<Mark> checks(Board board) {
        return Survey.checkers(board, board.side()).stream()
                .map(cell -> Mark.threat(Cells.name(cell), Cells.name(board.okta(board.side()))))
                .toList();
    }

    /** The opponent's moves that would win material or mate, were it to move again. */
    private static List<Mark> threats(Board board) {
        List<Mark> threats = new ArrayList<>();
        board.makeNullMove();
        for (int move : MoveGenerator.legalMoves(board)) {
            if (Exchange.gains(board, move, Exchange.CLEAR_GAIN) || mates(board, move)) {
                threats.add(Mark.threat(Cells.name(Moves.from(move)), Cells.name(Moves.to(move))));
            }
        }
        board.unmakeNullMove();
        return threats;
    }

    private static boolean mates(Board board, int move) {
        board.make(move);
        boolean mate = board.inCheck() && new MoveGenerator(board).prepare().count() == 0;
        board.unmake(move);
        return mate;
    }
}
