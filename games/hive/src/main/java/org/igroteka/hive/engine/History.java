package org.igroteka.hive.engine;

import java.util.Arrays;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;

/** Which moves have caused cut-offs: in general, and in reply to a move to a given cell. */
final class History {
    private static final int LIMIT = 8192;
    private static final int STEP = 120;
    private static final int LARGEST_STEP = 1500;
    private static final int PER_CENTIPOINT = 64;

    private final short[] merits = new short[Pieces.SLOTS * 2 * Grid.CELLS];
    private final int[] counters = new int[Grid.CELLS];

    void reset() {
        Arrays.fill(merits, (short) 0);
        Arrays.fill(counters, Moves.NONE);
    }

    /** In centipoints, to add to a move's predicted gain. */
    int bonus(long terms) {
        return merits[GainModel.arrival(terms)] / PER_CENTIPOINT;
    }

    int counter(int lastMove) {
        return counters[Moves.to(lastMove)];
    }

    void reward(int lastMove, int move, long terms, int depth) {
        counters[Moves.to(lastMove)] = move;
        nudge(terms, step(depth));
    }

    void punish(long terms, int depth) {
        nudge(terms, -step(depth));
    }

    private static int step(int depth) {
        return Math.min(LARGEST_STEP, STEP * depth * depth);
    }

    private void nudge(long terms, int change) {
        int index = GainModel.arrival(terms);
        merits[index] += (short) (change - merits[index] * Math.abs(change) / LIMIT);
    }
}
