package org.igroteka.vasarely.view;

import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;

/** Writes a legal move in standard algebraic notation. */
final class San {
    private San() {}

    static String of(Board board, int move) {
        StringBuilder text = new StringBuilder();
        boolean captures = board.victim(move) != Pieces.NONE;
        if (Moves.kind(move) != Pieces.VEGA) {
            text.append(Pieces.letter(Moves.kind(move))).append(origin(board, move));
        } else if (captures) {
            text.append(Cells.name(Moves.from(move)).charAt(0));
        }
        text.append(captures ? "x" : "").append(Cells.name(Moves.to(move)));
        if (Moves.promotion(move) != Pieces.NONE) {
            text.append('=').append(Pieces.letter(Moves.promotion(move)));
        }
        return text.append(checkMark(board, move)).toString();
    }

    /** As little of the cell moved from as tells the piece from its twins. */
    private static String origin(Board board, int move) {
        int from = Moves.from(move);
        boolean rival = false;
        boolean rivalOnFile = false;
        boolean rivalOnRank = false;
        for (int other : MoveGenerator.legalMoves(board)) {
            if (other != move && Moves.arrival(other) == Moves.arrival(move)) {
                rival = true;
                rivalOnFile |= Cells.file(Moves.from(other)) == Cells.file(from);
                rivalOnRank |= Cells.rank(Moves.from(other)) == Cells.rank(from);
            }
        }
        String name = Cells.name(from);
        if (!rivalOnFile) {
            return rival ? name.substring(0, 1) : "";
        }
        return rivalOnRank ? name : name.substring(1);
    }

    private static String checkMark(Board board, int move) {
        board.make(move);
        MoveGenerator replies = new MoveGenerator(board).prepare();
        String mark = !replies.inCheck() ? "" : replies.count() == 0 ? "#" : "+";
        board.unmake(move);
        return mark;
    }
}
