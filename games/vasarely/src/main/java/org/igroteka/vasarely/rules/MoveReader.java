package org.igroteka.vasarely.rules;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.InputException;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;

/** Finds the one legal move that a text means. */
public final class MoveReader {
    private MoveReader() {}

    public static int read(Board board, String text) {
        TypedMove typed = TypedMove.read(text);
        List<Integer> origins = new ArrayList<>();
        int found = Moves.NONE;
        for (int move : MoveGenerator.legalMoves(board)) {
            if (Moves.to(move) == typed.to() && typed.fits(Moves.piece(move), Moves.from(move))) {
                if (!origins.contains(Moves.from(move))) {
                    origins.add(Moves.from(move));
                }
                found = Moves.promotion(move) == typed.promotion() ? move : found;
            }
        }
        if (origins.isEmpty()) {
            throw new BrokenRule(board, typed).find();
        }
        if (origins.size() > 1) {
            origins.sort(null);
            throw Refusal.AMBIGUOUS_MOVE.because(
                    Cells.name(typed.to()) + " can be reached from " + Refusal.names(origins) + "; say from which",
                    origins);
        }
        if (found == Moves.NONE) {
            throw wrongPromotion(typed);
        }
        return found;
    }

    private static InputException wrongPromotion(TypedMove typed) {
        return typed.promotion() == Pieces.NONE
                ? Refusal.PROMOTION_REQUIRED.because("a Vega on the last rank must become Q, R, B, N or H", typed.to())
                : Refusal.BAD_PROMOTION.because(
                        "only a Vega that reaches the last rank is promoted, and only to Q, R, B, N or H", typed.to());
    }
}
