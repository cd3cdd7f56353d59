package org.igroteka.dao.board;

import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;

/** Counts lines of actions, the last action in bulk. */
public final class Perft {
    private Perft() {}

    public static long count(Board board, int depth) {
        if (depth < 0 || depth > Position.MAX_PERFT_DEPTH) {
            throw new InputException(
                    CommonError.OUT_OF_RANGE, "depth must be from 0 to " + Position.MAX_PERFT_DEPTH + ", not " + depth);
        }
        return depth == 0 ? 1 : count(board, depth, new int[depth][Moves.MAX]);
    }

    private static long count(Board board, int depth, int[][] buffers) {
        int[] actions = buffers[depth - 1];
        if (depth == 1) {
            return Moves.count(board, actions);
        }
        long lines = 0;
        for (int i = Moves.generate(board, actions) - 1; i >= 0; i--) {
            long undo = board.make(actions[i]);
            lines += count(board, depth - 1, buffers);
            board.unmake(actions[i], undo);
        }
        return lines;
    }
}
