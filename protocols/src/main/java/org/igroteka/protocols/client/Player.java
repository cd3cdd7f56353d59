package org.igroteka.protocols.client;

import java.util.OptionalInt;
import org.igroteka.core.GameRecord;

/**
 * One side of a match, which plays game after game until it faults. Interrupting its thread makes any method but
 * {@link #close} throw {@link java.util.concurrent.CancellationException}. An
 * {@link org.igroteka.core.InputException} means that it cannot play under these terms at all.
 */
public interface Player extends AutoCloseable {
    int FORCED_WIN = 1_000_000;

    /** Begins a game from the end of this opening. The seed is for a player that makes random choices. */
    void newGame(GameRecord opening, long seed) throws EngineFault;

    /** Catches up with the game before its own turn, while its clock is not running. */
    default void follow(GameRecord game) throws EngineFault {}

    /** Whether it holds the game that it has just followed to be drawn, and so cannot go on. */
    default boolean claimsRepetition(GameRecord game) {
        return false;
    }

    /** Its turn, as it spells it, which nobody has checked yet. */
    String choose(GameRecord game, MoveRequest request) throws EngineFault;

    /** How it rated its last turn, in centipoints, if it said. A forced result lies beyond every estimate. */
    default OptionalInt lastScore() {
        return OptionalInt.empty();
    }

    @Override
    void close();
}
