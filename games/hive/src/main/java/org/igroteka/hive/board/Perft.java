package org.igroteka.hive.board;

/** Counts lines of play, the last ply in bulk. */
public final class Perft {
    private final Board board;
    private final MoveGenerator generator;
    private final int[] moves;

    private Perft(Board board, int depth) {
        this.board = board;
        this.generator = new MoveGenerator(board);
        this.moves = new int[depth * Moves.MAX];
    }

    public static long count(Board board, int depth) {
        return depth == 0 ? 1 : new Perft(board, depth).lines(depth, 0);
    }

    private long lines(int depth, int start) {
        if (depth == 1) {
            return generator.count(moves, start);
        }
        int end = generator.all(moves, start);
        long total = 0;
        for (int i = start; i < end; i++) {
            int move = moves[i];
            int wasFrozen = board.make(move);
            total += lines(depth - 1, end);
            board.unmake(move, wasFrozen);
        }
        return total;
    }
}
