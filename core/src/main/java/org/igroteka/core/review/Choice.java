package org.igroteka.core.review;

import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;

/**
 * A whole turn that was played.
 *
 * @param reply the best play after it, which has no turns if the game is over
 */
record Choice(GameRecord before, Turn played, GameRecord after, EngineLine reply) {
    /** What the turn is worth to the side that played it. */
    Score score() {
        boolean sameSide = after.position().toAct() == before.position().toAct();
        return sameSide ? reply.score() : Evaluations.reversed(reply.score());
    }

    Position instead(Turn other) {
        return before.playLeniently(other.notation()).position();
    }

    /** Whether a line begins with this turn, or with its actions in another order. */
    boolean begins(EngineLine line) {
        return instead(line.turns().get(0)).text().equals(after.position().text());
    }
}
