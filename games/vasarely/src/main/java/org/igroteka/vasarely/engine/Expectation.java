package org.igroteka.vasarely.engine;

/** How a node's search is expected to end. All but the first are searched with a null window. */
enum Expectation {
    BEST_LINE,
    CUTOFF,
    NO_GOOD_MOVE;

    /** What a null-window search of a child is then expected to show. */
    Expectation ofReply() {
        return this == CUTOFF ? NO_GOOD_MOVE : CUTOFF;
    }
}
