package org.igroteka.dao.engine;

import java.util.Arrays;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Jumps;
import org.igroteka.dao.board.Moves;
import org.igroteka.dao.tactics.Pull;

/**
 * Picks the few riders' moves that are worth evaluating. It guesses each move's gain from the giants' pull, and corrects
 * the guess by how far it was out, for that move, in the much alike positions that came before.
 */
final class MovePicker {
    private static final int CAPACITY = 128;
    /** Gains are in these parts of a centipoint. */
    private static final int GAIN_SCALE = 6;
    /** Each new sighting corrects this part of a remembered error. */
    private static final int INERTIA = 4;

    private static final int MAX_SURPRISE = 2_000;

    private final Pull pull = new Pull();
    private final int[] moves = new int[CAPACITY];
    private final int[] gains = new int[CAPACITY];
    private final short[] merits = new short[Cells.LIMIT * Cells.LIMIT];
    private Attention attention = Attention.FULL;
    private int limit;
    private int size;

    /** Picks up to so many moves, none of them off a pinned cell, and returns their number. */
    int pick(Board board, long[] pinned, int limit, Attention attention) {
        this.limit = limit;
        this.attention = attention;
        size = 0;
        pull.aim(board);
        for (int lattice = 0; lattice < Cells.LATTICES; lattice++) {
            long movable = board.unmoved(lattice) & ~pinned[lattice];
            long jumpers = Moves.mayJump(board) ? Jumps.hop(board, lattice, board.vacant(lattice)) : 0;
            for (; movable != 0; movable &= movable - 1) {
                int from = Cells.first(lattice, movable);
                offerMoves(board, from, (jumpers & 1L << from) == 0 ? 0 : Jumps.reach(board, lattice, 1L << from));
            }
        }
        return size;
    }

    int move(int index) {
        return moves[index];
    }

    /** Learns from the centipoints that a picked move turned out to gain. */
    void learn(int index, int centipoints) {
        int move = moves[index];
        int error = Math.max(-MAX_SURPRISE, Math.min(MAX_SURPRISE, centipoints * GAIN_SCALE - gains[index]));
        merits[move & (merits.length - 1)] += (short) (error / INERTIA);
    }

    void forget() {
        Arrays.fill(merits, (short) 0);
    }

    private void offerMoves(Board board, int from, long jumpTargets) {
        int before = pull.at(from);
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            int to = Cells.neighbour(from, direction);
            if (to != Cells.NONE && !board.hasRider(to)) {
                offer(Actions.riderMove(from, to), pull.at(to) - before);
            }
        }
        for (long rest = jumpTargets; rest != 0; rest &= rest - 1) {
            int to = Cells.first(Cells.lattice(from), rest);
            offer(Actions.riderMove(from, to), pull.at(to) - before);
        }
    }

    private void offer(int move, int pullGained) {
        int gain = pullGained + merits[move & (merits.length - 1)];
        if ((size == limit && gain <= gains[size - 1]) || !attention.notices(move)) {
            return;
        }
        int at = size < limit ? size++ : size - 1;
        for (; at > 0 && gains[at - 1] < gain; at--) {
            moves[at] = moves[at - 1];
            gains[at] = gains[at - 1];
        }
        moves[at] = move;
        gains[at] = gain;
    }
}
