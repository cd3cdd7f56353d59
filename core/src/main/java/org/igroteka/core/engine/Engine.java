package org.igroteka.core.engine;

import org.igroteka.core.GameRecord;

/** A game's computer player. It runs one search at a time. Only Igroteka implements this. */
public interface Engine extends AutoCloseable {
    /**
     * Searches on the calling thread until a limit is reached or the listener says to stop. However soon that is, the
     * result holds a legal turn, which from the middle of a turn is the rest of it.
     *
     * @throws org.igroteka.core.InputException with {@code game-over} if the position has no legal action
     */
    Analysis search(GameRecord game, Limits limits, SearchListener listener);

    /** Searches until a limit is reached. */
    default Analysis search(GameRecord game, Limits limits) {
        return search(game, limits, new SearchListener() {});
    }

    /** Forgets earlier searches. With one thread, the same search by depth or nodes then gives the same result. */
    void reset();

    @Override
    void close();
}
