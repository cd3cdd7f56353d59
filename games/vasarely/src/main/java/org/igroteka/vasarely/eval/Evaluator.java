package org.igroteka.vasarely.eval;

import static org.igroteka.vasarely.board.Cells.DARK;
import static org.igroteka.vasarely.board.Cells.LIGHT;
import static org.igroteka.vasarely.board.Pieces.COOL;
import static org.igroteka.vasarely.board.Pieces.WARM;

import org.igroteka.search.network.Network;
import org.igroteka.search.network.Sums;
import org.igroteka.vasarely.board.Board;

/**
 * The static judgement of a board: its material, which holds even in positions that self-play never saw, and the network's
 * correction. Few moves change the features of the Vegas or of an Okta, so their sums are kept.
 */
public final class Evaluator {
    private static final int VEGA_SLOTS = 1 << 9;
    private static final int OKTA_SLOTS = 1 << 10;
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private final Board board;
    private final Features features;
    private final Inputs inputs;
    private final Sums sums;
    /** What each kept sum is of. An empty slot is right for a board without Vegas, whose key is 0. */
    private final long[] keys = new long[VEGA_SLOTS + OKTA_SLOTS];

    private final long[] passed = new long[2 * VEGA_SLOTS];

    public Evaluator(Board board, Network network) {
        this.board = board;
        features = new Features(board);
        inputs = features.inputs;
        sums = new Sums(network, keys.length);
    }

    /** Centipoints for the side to move. */
    public int evaluate() {
        int side = board.side();
        if (Endgames.isHunt(board)) {
            return board.count(side) > 1 ? Endgames.hunt(board, side) : -Endgames.hunt(board, side ^ 1);
        }
        inputs.size = 0;
        int slot = addVegas();
        addOkta(WARM);
        addOkta(COOL);
        features.readPieces(passed[2 * slot + DARK], passed[2 * slot + LIGHT]);
        int score = materialLead(board) + sums.evaluate(inputs.list, inputs.size, side);
        return Endgames.cannotWin(board, score > 0 ? side : side ^ 1) ? score / Endgames.HOPELESS_DIVISOR : score;
    }

    static int materialLead(Board board) {
        int side = board.side();
        return Endgames.allMaterial(board, side) - Endgames.allMaterial(board, side ^ 1);
    }

    private int addVegas() {
        int slot = (int) board.vegaKey() & (VEGA_SLOTS - 1);
        int start = inputs.size;
        if (keys[slot] != board.vegaKey()) {
            features.vegas.read();
            passed[2 * slot + DARK] = features.vegas.passed(DARK);
            passed[2 * slot + LIGHT] = features.vegas.passed(LIGHT);
            keep(slot, board.vegaKey(), start);
        }
        inputs.list[inputs.size++] = sums.kept(slot);
        return slot;
    }

    private void addOkta(int side) {
        long key = board.vegaKey() ^ (GOLDEN_RATIO * (2 * board.okta(side) + side + 1));
        // Each side has its own slots, so that the second cannot take the one that the first has just listed.
        int slot = VEGA_SLOTS + ((2 * (int) (key >>> Integer.SIZE) + side) & (OKTA_SLOTS - 1));
        int start = inputs.size;
        if (keys[slot] != key) {
            features.oktas.read(side);
            keep(slot, key, start);
        }
        inputs.list[inputs.size++] = sums.kept(slot);
    }

    private void keep(int slot, long key, int start) {
        keys[slot] = key;
        sums.keep(sums.kept(slot), inputs.list, start, inputs.size);
        inputs.size = start;
    }
}
