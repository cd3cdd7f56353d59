package org.igroteka.core.spi;

/** Tells, in a game's own terms, how one line of play is worse than another. It searches nothing: it looks and counts. */
public interface Coach {
    /**
     * Notes each way in which a line ends worse than another for the side that begins both.
     *
     * @param played has at least one turn, and the game is not over at its end
     * @param better starts from the same position and may have no turns; the game is not over at its end either
     */
    void compare(Sequel played, Sequel better, Contrasts found);
}
