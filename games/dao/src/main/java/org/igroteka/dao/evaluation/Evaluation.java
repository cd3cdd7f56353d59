package org.igroteka.dao.evaluation;

import org.igroteka.dao.rules.Board;
import org.igroteka.search.model.LinearModel;
import org.jspecify.annotations.Nullable;

/** What a position is worth to the giants, as a sum of tuned weights. One thread uses an evaluation. */
public final class Evaluation {
    private static final int ALL_HELD = -10_000;

    private final Forces forces = new Forces();
    private final Tally tally;
    private final GiantTerms giants;
    private final RiderTerms riders;
    private @Nullable Terrain terrain;

    public Evaluation() {
        this(null);
    }

    Evaluation(LinearModel.@Nullable Terms tracer) {
        tally = new Tally(tracer);
        giants = new GiantTerms(tally, forces);
        riders = new RiderTerms(tally, forces);
    }

    /** Centipoints for the giants, with this side taken as the next to act. */
    public int forGiants(Board board, boolean ridersToAct) {
        forces.count(board);
        if (forces.freeCount() == 0) {
            return ALL_HELD;
        }
        if (terrain == null || terrain.layout() != board.rules().layout()) {
            terrain = new Terrain(board.rules().layout());
        }
        tally.begin(ridersToAct);
        giants.add(board, terrain);
        riders.add(board, terrain);
        return tally.sum();
    }
}
