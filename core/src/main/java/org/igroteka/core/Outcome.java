package org.igroteka.core;

/** How a finished game ended. A game still in play has no outcome. */
public sealed interface Outcome {
    Reason reason();

    default boolean isWinFor(Side side) {
        return this instanceof Win win && win.winner() == side;
    }

    /** One side won. */
    record Win(Side winner, Reason reason) implements Outcome {}

    /** Neither side won. */
    record Draw(Reason reason) implements Outcome {}
}
