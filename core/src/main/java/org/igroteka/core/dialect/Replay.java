package org.igroteka.core.dialect;

import org.igroteka.core.GameRecord;

/** A line of a record, played so far. It is immutable, so that a variation can branch from it. */
public interface Replay {
    GameRecord game();

    /**
     * Plays a move as the record spells it.
     *
     * @throws org.igroteka.core.InputException with the rule that the move breaks
     */
    Replay play(String move);

    /** For a game whose moves mean the same in every record. */
    record Plain(GameRecord game) implements Replay {
        @Override
        public Replay play(String move) {
            return new Plain(game.playLeniently(move));
        }
    }
}
