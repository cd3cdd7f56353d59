package org.igroteka.hive.board;

/**
 * The search's hash keys. Cells count from the white queen, so that a shifted hive has the same key, and like pieces
 * are alike.
 */
public final class Keys {
    private static final long BLACK_TO_ACT = mix(-1);
    private static final int FROZEN_LEVEL = 7;
    private static final int WHITE_QUEEN = Pieces.queen(Pieces.WHITE);

    private Keys() {}

    /** The key of the pieces, on the table or in hand, and the side to act. */
    public static long of(Board board) {
        long key = mix(~board.roster()) ^ (board.colour() == Pieces.BLACK ? BLACK_TO_ACT : 0);
        for (int rest = board.onTable(); rest != 0; rest &= rest - 1) {
            int piece = Grid.first(rest);
            key ^= of(board, piece, board.cellOf(piece), board.levelOf(piece));
        }
        return key;
    }

    /** The key after a move that the board has just made, from the key before it. */
    public static long after(Board board, long key, int move) {
        if (move == Moves.PASS) {
            return key ^ BLACK_TO_ACT;
        }
        int piece = board.top(Moves.to(move));
        if (piece == WHITE_QUEEN) {
            return of(board);
        }
        long left = Moves.isMovement(move) ? of(board, piece, Moves.from(move), board.height(Moves.from(move))) : 0;
        return key ^ BLACK_TO_ACT ^ left ^ of(board, piece, Moves.to(move), board.levelOf(piece));
    }

    /** What the frozen piece adds to a key: nothing unless it is the mover's own, or in reach of the mover's throw. */
    public static long frozenPart(Board board) {
        int frozen = board.frozen();
        if (frozen == Pieces.NONE || (board.onTable() & Pieces.ofKind(Pieces.PILLBUG)) == 0) {
            return 0;
        }
        int own = board.onTable() & ~board.covered() & Pieces.ofColour(board.colour());
        int affected = own;
        for (int rest = Throws.throwers(board, own); rest != 0; rest &= rest - 1) {
            affected |= Throws.landings(board, Grid.first(rest)) == 0 ? 0 : Throws.loads(board, Grid.first(rest));
        }
        return Pieces.has(affected, frozen) ? of(board, frozen, board.cellOf(frozen), FROZEN_LEVEL) : 0;
    }

    private static long of(Board board, int piece, int cell, int level) {
        int anchor = board.hasQueenDown(Pieces.WHITE) ? board.cellOf(WHITE_QUEEN) : 0;
        int type = (level * 2 + Pieces.colour(piece)) * Pieces.KINDS + Pieces.kind(piece);
        return mix(1 + type * Grid.CELLS + ((cell - anchor) & Grid.WRAP));
    }

    /** The finaliser of SplitMix64. */
    private static long mix(int value) {
        long bits = value * 0x9e3779b97f4a7c15L;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
