package org.igroteka.dao.eval;

import org.igroteka.dao.board.Board;
import org.igroteka.search.network.Accumulators;
import org.igroteka.search.network.Network;

/** What a position is worth to the giants, by the network. One thread uses an evaluator. */
public final class Evaluator {
    private static final int ALL_HELD = -10_000;
    /** Only another layout has such steps, and this keeps its giants marching. */
    private static final int PER_STEP_OUT_OF_SIGHT = 10;

    private final Features features = new Features();
    private final Accumulators accumulators;

    public Evaluator(Network network) {
        accumulators = new Accumulators(network, Features.SLOTS, (side, slot) -> Features.firstInput(side));
    }

    /** Centipoints for the giants, with this side taken as the next to act. */
    public int forGiants(Board board, boolean ridersToAct) {
        if (board.allHeld()) {
            return ALL_HELD;
        }
        int forMover = accumulators.evaluate(features.read(board, ridersToAct), ridersToAct ? 1 : 0);
        return (ridersToAct ? -forMover : forMover) - PER_STEP_OUT_OF_SIGHT * features.stepsOutOfSight();
    }
}
