package org.igroteka.protocols;

import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Quote;

/** In every protocol a move is a whole turn. */
public final class WholeTurns {
    private WholeTurns() {}

    /**
     * Plays a move, past a draw that stops no piece too, since the other end may not know of that draw.
     *
     * @throws InputException naming the move, if it is illegal or leaves the turn unfinished
     */
    public static GameRecord play(GameRecord game, String move) {
        GameRecord after;
        try {
            after = game.playLeniently(move);
        } catch (InputException e) {
            throw new InputException(e.code(), Quote.of(move) + ": " + e.getMessage());
        }
        if (!after.position().isTurnStart()) {
            throw new InputException("turn-unfinished", Quote.of(move) + ": the turn needs more actions");
        }
        return after;
    }
}
