package org.igroteka.dao.eval;

import org.igroteka.dao.board.Board;
import org.jspecify.annotations.Nullable;

/**
 * Reads a board as the features that are on, each in a slot of its own. Few differ between the boards that a search sees
 * in a row. None changes when the board is turned or mirrored.
 */
final class Features {
    static final int SLOTS = 1 + GiantFeatures.SLOTS + RiderFeatures.SLOTS;

    private static final Block TO_ACT = RiderFeatures.COUNTS.then(1, 2);

    static final int COUNT = TO_ACT.end();

    private final Slots slots = new Slots(SLOTS);
    private final Forces forces = new Forces();
    private final GiantFeatures giants = new GiantFeatures(slots, forces);
    private final RiderFeatures riders = new RiderFeatures(slots, forces);
    private @Nullable Terrain terrain;

    /** The feature in each slot, until the next call. Some giant must be free. */
    int[] read(Board board, boolean ridersToAct) {
        forces.count(board);
        if (terrain == null || terrain.layout() != board.rules().layout()) {
            terrain = new Terrain(board.rules().layout());
        }
        slots.begin();
        slots.put(TO_ACT, 0, ridersToAct ? 1 : 0);
        giants.read(board, terrain);
        riders.read(board, terrain);
        return slots.features();
    }

    /** The steps of the free giants on the board last read that are too far from the capital for any feature. */
    int stepsOutOfSight() {
        return giants.stepsOutOfSight();
    }

    /** Each side has its own input for every feature, since the two play nothing alike. */
    static int firstInput(int side) {
        return side * COUNT;
    }
}
