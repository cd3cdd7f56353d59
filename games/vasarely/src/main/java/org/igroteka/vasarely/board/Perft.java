package org.igroteka.vasarely.board;

/** Counts the legal lines of a length, the last ply in bulk. */
public final class Perft {
    private final Board board;
    private final MoveGenerator generator;
    private final int[] moves;

    private Perft(Setup setup, int depth) {
        board = new Board(depth).load(setup);
        generator = new MoveGenerator(board);
        moves = new int[(depth - 1) * Moves.MAX];
    }

    public static long count(Setup setup, int depth) {
        return depth == 0 ? 1 : new Perft(setup, depth).count(depth, 0);
    }

    private long count(int depth, int start) {
        generator.prepare();
        if (depth == 1) {
            return generator.count();
        }
        int end = generator.generate(MoveGenerator.ALL, moves, start);
        long lines = 0;
        for (int i = start; i < end; i++) {
            board.make(moves[i]);
            lines += count(depth - 1, end);
            board.unmake(moves[i]);
        }
        return lines;
    }
}
