package org.igroteka.vasarely.board;

/**
 * A move as 22 bits. From the bottom: the cell that it reaches (7), the piece (4), the cell that it leaves (7), the kind
 * that it promotes to (3), and whether it captures en passant (1).
 */
public final class Moves {
    public static final int NONE = 0;
    /** More than any position has: eleven Pentagons and every other piece, each wholly free, would have 491. */
    public static final int MAX = 512;
    /** The length of a table by {@link #arrival}. */
    public static final int ARRIVALS = 1 << 11;

    private static final int PIECE_SHIFT = 7;
    private static final int FROM_SHIFT = 11;
    private static final int PROMOTION_SHIFT = 18;
    private static final int EN_PASSANT = 1 << 21;

    private Moves() {}

    public static int of(int piece, int from, int to) {
        return from << FROM_SHIFT | piece << PIECE_SHIFT | to;
    }

    public static int promoting(int move, int kind) {
        return move | kind << PROMOTION_SHIFT;
    }

    public static int enPassant(int move) {
        return move | EN_PASSANT;
    }

    public static int from(int move) {
        return (move >> FROM_SHIFT) & Cells.MASK;
    }

    public static int to(int move) {
        return move & Cells.MASK;
    }

    public static int piece(int move) {
        return (move >> PIECE_SHIFT) & (Pieces.COUNT - 1);
    }

    public static int kind(int move) {
        return Pieces.kind(piece(move));
    }

    /** The kind that a Vega becomes, or {@link Pieces#NONE}. */
    public static int promotion(int move) {
        return Pieces.kind(move >> PROMOTION_SHIFT);
    }

    public static boolean isEnPassant(int move) {
        return (move & EN_PASSANT) != 0;
    }

    /** The piece and the cell that it reaches, as one number. */
    public static int arrival(int move) {
        return move & (ARRIVALS - 1);
    }

    /** Where the piece that this move captures, if any, stands. */
    public static int victimCell(int move) {
        return isEnPassant(move) ? to(move) - Cells.forward(Pieces.side(piece(move))) : to(move);
    }

    /** The move as {@code e2e4} or {@code a9a10q}. */
    public static String coordinates(int move) {
        String cells = Cells.name(from(move)).concat(Cells.name(to(move)));
        int promotion = promotion(move);
        return promotion == Pieces.NONE ? cells : cells + Pieces.letter(Pieces.of(Pieces.COOL, promotion));
    }
}
