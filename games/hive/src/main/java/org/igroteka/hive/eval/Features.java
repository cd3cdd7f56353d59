package org.igroteka.hive.eval;

import java.util.Arrays;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Pieces;
import org.igroteka.search.network.Accumulators;

/**
 * A position as the evaluation sees it: a row of slots, each holding one feature of one colour. No feature changes when
 * the hive is shifted, turned or mirrored, so the network has no symmetry left to learn.
 */
final class Features {
    /** An empty slot. */
    static final int NONE = Accumulators.NONE;

    static final int COUNT = SideFeatures.SHAPE.end();

    private static final int SIDE_SLOTS = PieceFeatures.SLOTS + SideFeatures.SLOTS;

    static final int SLOTS = 2 * SIDE_SLOTS;

    private final Survey survey;
    private final PieceFeatures pieces;
    private final SideFeatures sides;

    Features(Board board) {
        survey = new Survey(board);
        pieces = new PieceFeatures(board, survey);
        sides = new SideFeatures(board, survey);
    }

    void read(int[] slots) {
        Arrays.fill(slots, NONE);
        survey.take();
        pieces.findStates();
        for (int colour = Pieces.WHITE; colour <= Pieces.BLACK; colour++) {
            pieces.read(colour, slots, colour * SIDE_SLOTS);
            sides.read(colour, slots, colour * SIDE_SLOTS + PieceFeatures.SLOTS);
        }
    }

    /** Where the network's inputs for a slot begin: a colour sees its own features first, then the other's. */
    static int firstInput(int viewer, int slot) {
        return ((slot / SIDE_SLOTS) ^ viewer) * COUNT;
    }
}
