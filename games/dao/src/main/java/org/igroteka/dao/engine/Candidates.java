package org.igroteka.dao.engine;

import java.util.Arrays;
import org.igroteka.dao.board.Board;

/** The turns to search in a position. Choosing them is most of a search's work, so recent choices are kept. */
final class Candidates {
    private static final int SLOTS = 1 << 13;

    private final RiderTurns riderTurns;
    private final GiantTurns giantTurns;
    private final long[] keys = new long[SLOTS];
    private final byte[] tiers = new byte[SLOTS];
    private final byte[] sizes = new byte[SLOTS];
    private final long[] turns = new long[SLOTS * Breadth.MOST_TURNS];

    Candidates(CountingEvaluator evaluator) {
        riderTurns = new RiderTurns(evaluator);
        giantTurns = new GiantTurns(evaluator);
    }

    TurnList atRoot(Board board, Attention attention) {
        return generate(board, Breadth.ROOT, attention);
    }

    /** Writes the turns for a search of this depth, and returns their number. With no depth, giants only threaten. */
    int list(Board board, long key, int depth, long[] out) {
        int tier = Breadth.tier(depth);
        Breadth breadth = Breadth.ofTier(tier);
        if (tier == 0 && !board.ridersToAct()) {
            return copy(giantTurns.threats(board, breadth), out, 0);
        }
        int slot = (int) (key >>> Integer.SIZE) & (SLOTS - 1);
        if (keys[slot] != key || tiers[slot] < tier) {
            TurnList list = generate(board, breadth, Attention.FULL);
            keys[slot] = key;
            tiers[slot] = (byte) tier;
            sizes[slot] = (byte) copy(list, turns, slot * Breadth.MOST_TURNS);
        }
        System.arraycopy(turns, slot * Breadth.MOST_TURNS, out, 0, sizes[slot]);
        return sizes[slot];
    }

    void forget() {
        Arrays.fill(keys, 0);
        riderTurns.forget();
    }

    private TurnList generate(Board board, Breadth breadth, Attention attention) {
        return board.ridersToAct()
                ? riderTurns.generate(board, breadth, attention)
                : giantTurns.generate(board, breadth, attention);
    }

    private static int copy(TurnList list, long[] out, int offset) {
        for (int i = 0; i < list.size(); i++) {
            out[offset + i] = list.turn(i);
        }
        return list.size();
    }
}
