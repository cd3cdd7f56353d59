package org.igroteka.play.games;

/** What one player can ask of the other. */
public enum OfferKind {
    DRAW,
    TAKE_BACK,
    REMATCH
}
