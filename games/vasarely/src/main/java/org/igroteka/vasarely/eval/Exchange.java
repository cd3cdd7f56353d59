package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;

import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Cells;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;

/** Static exchange evaluation: what a move wins if both sides go on capturing on its cell, cheapest piece first. */
public final class Exchange {
    /** A Vega's worth: more than any trade of near equals yields. */
    public static final int CLEAR_GAIN = 100;

    private static final int[] VALUES = {0, 100, 230, 320, 410, 620, 1200, 0};

    private Exchange() {}

    public static int value(int piece) {
        return VALUES[Pieces.kind(piece)];
    }

    /** What a move wins before any reply. */
    public static int spoils(Board board, int move) {
        int promotion = Moves.promotion(move);
        return value(board.victim(move)) + (promotion == Pieces.NONE ? 0 : value(promotion) - value(Pieces.VEGA));
    }

    /** Whether the exchange that a legal move starts wins at least this much. Pins are ignored. */
    public static boolean gains(Board board, int move, int threshold) {
        int balance = spoils(board, move) - threshold;
        if (balance < 0) {
            return false;
        }
        balance -= value(Moves.promotion(move) == Pieces.NONE ? Moves.piece(move) : Moves.promotion(move));
        if (balance >= 0) {
            return true;
        }
        int cell = Moves.to(move);
        long dark =
                board.occupied(DARK) & ~Cells.only(Moves.from(move), DARK) & ~Cells.only(Moves.victimCell(move), DARK);
        long light = board.occupied(LIGHT)
                & ~Cells.only(Moves.from(move), LIGHT)
                & ~Cells.only(Moves.victimCell(move), LIGHT);
        // At the top of the loop, the side to capture loses the exchange unless it does.
        int side = board.side() ^ 1;
        while (true) {
            int from = cheapestAttacker(board, side, cell, dark, light);
            if (from == Cells.NONE) {
                return side != board.side();
            }
            dark &= ~Cells.only(from, DARK);
            light &= ~Cells.only(from, LIGHT);
            if (Pieces.kind(board.pieceAt(from)) == Pieces.OKTA) {
                boolean defended = cheapestAttacker(board, side ^ 1, cell, dark, light) != Cells.NONE;
                return defended != (side == board.side());
            }
            balance = -balance - 1 - value(board.pieceAt(from));
            if (balance >= 0) {
                return side == board.side();
            }
            side ^= 1;
        }
    }

    private static int cheapestAttacker(Board board, int side, int cell, long dark, long light) {
        int shade = Cells.shade(cell);
        long same = board.attackers(side, cell, shade, dark, light) & (shade == DARK ? dark : light);
        long other = board.attackers(side, cell, shade ^ 1, dark, light) & (shade == DARK ? light : dark);
        if ((same | other) == 0) {
            return Cells.NONE;
        }
        for (int kind = Pieces.VEGA; ; kind++) {
            long found = same & board.pieces(side, kind, shade);
            if (found != 0) {
                return Cells.first(found, shade);
            }
            found = other & board.pieces(side, kind, shade ^ 1);
            if (found != 0) {
                return Cells.first(found, shade ^ 1);
            }
        }
    }
}
