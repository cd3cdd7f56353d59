package org.igroteka.vasarely.board;

import java.util.Random;

/** The random words whose XOR is a position's hash. {@link Random} gives the same ones on every JVM. */
final class Zobrist {
    private static final Random SOURCE = new Random(1906);
    private static final long[] PIECES =
            SOURCE.longs(Pieces.COUNT * Cells.COUNT).toArray();

    static final long COOL_TO_MOVE = SOURCE.nextLong();
    static final long NO_EN_PASSANT_RULE = SOURCE.nextLong();

    private Zobrist() {}

    static long piece(int piece, int cell) {
        return PIECES[(piece * Cells.COUNT + cell) & (Pieces.COUNT * Cells.COUNT - 1)];
    }

    static long enPassant(int cell) {
        return cell == Cells.NONE ? 0 : piece(Pieces.NONE, cell);
    }
}
