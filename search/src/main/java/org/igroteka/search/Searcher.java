package org.igroteka.search;

import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;

/**
 * One game's tree search, for one thread. The shared driver owns the root and calls this once for each root turn; all
 * below is the game's own code, so that its hot loop stays monomorphic. A turn is packed into a {@code long} as the game
 * likes.
 */
public interface Searcher {
    /** Takes the root position, and the history that repetition needs. The root has a legal action. */
    void setUp(GameRecord game);

    /** The turns worth trying at the root, at least one, likeliest first. */
    long[] rootTurns();

    /** Packs a legal root turn. */
    long pack(Turn turn);

    /**
     * Plays a root turn, searches the reply at ply 1, and takes the turn back. A completed depth of 1 must see a win in
     * one, and a depth of 2 a loss in one.
     *
     * @param index the turn's place in the order, from 0; a later turn may be searched with a null window or less deeply
     *     first, but a score above alpha must come from a full search
     * @param depth plies, the root turn included
     * @return the score for the root's side, fail-soft; ignored if the search has stopped
     */
    int searchTurn(long turn, int index, int depth, int alpha, int beta);

    /** Unpacks a line from the root, cutting it short at the first turn that does not fit. */
    List<Turn> unpack(long[] line);

    /** Forgets what earlier searches taught it. */
    void reset();
}
