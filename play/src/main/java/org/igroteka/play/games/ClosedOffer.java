package org.igroteka.play.games;

import org.igroteka.core.Side;

/** An offer that ended without being granted. */
public record ClosedOffer(OfferKind kind, Side by, Fate fate) {
    /** How it ended. An offer lapses when play goes on without an answer. */
    public enum Fate {
        DECLINED,
        WITHDRAWN,
        LAPSED
    }
}
