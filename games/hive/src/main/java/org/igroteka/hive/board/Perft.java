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
        int next = start;
        while (next < end) {
            int move = moves[next++];
            long undo = board.make(move);
            total += lines(depth - 1, end);
            // A piece goes straight on to its next destination, and home only after the last.
            for (; next < end && Moves.isMovement(move) && (moves[next] ^ move) <= Grid.WRAP; move = moves[next++]) {
                board.drop(board.lift(Moves.to(move)), Moves.to(moves[next]));
                total += lines(depth - 1, end);
            }
            board.unmake(move, undo);
        }
        return total;
    }
}
