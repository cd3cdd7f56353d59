package org.igroteka.hive.eval;

import java.util.stream.IntStream;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Pieces;
import org.igroteka.search.EvaluationCache;
import org.igroteka.search.Scores;
import org.igroteka.search.network.Network;

/**
 * Judges one board as it changes. A move can pin or free distant pieces, so the accumulators follow the features and not
 * the moves: each call updates them for the slots that differ from the last call's.
 */
public final class Evaluator {
    private static final Network NETWORK = new HiveNetwork().network();
    /** By whether the viewer is the other colour, each feature's input. */
    private static final int[][] INPUTS = {inputs(Pieces.WHITE), inputs(Pieces.BLACK)};

    private static final int CACHE_BITS = 15;

    private final Board board;
    private final Features features;
    private final int[] slots = new int[Features.SLOTS];
    private final int[] applied = new int[Features.SLOTS];
    private final int[] changed = new int[Features.SLOTS + 1];
    private final int[] off = new int[Features.SLOTS];
    private final int[] on = new int[Features.SLOTS];
    private final short[] white = NETWORK.newAccumulator();
    private final short[] black = NETWORK.newAccumulator();
    private final EvaluationCache cache = new EvaluationCache(CACHE_BITS);

    public Evaluator(Board board) {
        this.board = board;
        this.features = new Features(board);
    }

    /** Centipoints for the side to act, in an undecided position with this key. */
    public int evaluate(long key) {
        int known = cache.probe(key);
        return known == EvaluationCache.MISS ? cache.store(key, evaluate()) : known;
    }

    int evaluate() {
        features.read(slots);
        // Listing the changes first keeps an unpredictable branch out of the loop over all slots.
        int changes = 0;
        for (int slot = 0; slot < Features.SLOTS; slot++) {
            changed[changes] = slot;
            changes += -(slots[slot] ^ applied[slot]) >>> (Integer.SIZE - 1);
        }
        update(white, Pieces.WHITE, changes);
        update(black, Pieces.BLACK, changes);
        System.arraycopy(slots, 0, applied, 0, Features.SLOTS);
        int score = board.colour() == Pieces.WHITE ? NETWORK.evaluate(white, black) : NETWORK.evaluate(black, white);
        return Scores.asEstimate(score);
    }

    private void update(short[] accumulator, int viewer, int changes) {
        for (int i = 0; i < changes; i++) {
            int slot = changed[i];
            int[] inputs = INPUTS[Features.colourOf(slot) ^ viewer];
            off[i] = inputs[applied[slot]];
            on[i] = inputs[slots[slot]];
        }
        NETWORK.update(accumulator, off, on, changes);
    }

    private static int[] inputs(int viewer) {
        return IntStream.range(0, Features.COUNT)
                .map(feature ->
                        feature == Features.NONE ? NETWORK.noInput() : Features.input(feature, Pieces.WHITE, viewer))
                .toArray();
    }
}
