package org.igroteka.protocols.engine;

import org.igroteka.core.Action;
import org.igroteka.core.InputException;
import org.igroteka.core.Position;

/** Perft in pieces, between which a {@code stop} is noticed. */
final class StoppablePerft {
    /** Deep enough that splitting costs nothing, and shallow enough to take well under a second. */
    private static final int PIECE_DEPTH = 4;

    private StoppablePerft() {}

    static long count(Position position, int depth, Console console) {
        if (depth <= PIECE_DEPTH) {
            return position.perft(depth);
        }
        long nodes = 0;
        for (Action action : position.legalActions()) {
            if (console.isWaiting("stop") || console.isWaiting(Command.INTERRUPT) || console.isOutputBroken()) {
                throw new InputException("stopped", "perft was stopped");
            }
            nodes += count(position.play(action), depth - 1, console);
        }
        return nodes;
    }
}
