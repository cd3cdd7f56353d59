package org.igroteka.server.learn;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Move;
import org.igroteka.server.base.Problem;
import org.igroteka.server.base.Refusal;
import org.jspecify.annotations.Nullable;

/** Whole turns, on their way from the browser and to it. */
final class Turns {
    private Turns() {}

    /** Plays a request's field that holds a turn, or the rest of one. */
    static GameRecord play(GameRecord game, @Nullable String turn, String field) {
        GameRecord after = game.play(Problem.required(turn, field));
        if (!after.position().isTurnStart()) {
            throw Refusal.BAD_REQUEST.because("'" + field + "' stops in the middle of a turn");
        }
        return after;
    }

    /** The actions that lead from a game to a later state of it, as a board shows them. */
    static List<Move> moves(GameRecord start, GameRecord later) {
        List<Move> moves = new ArrayList<>();
        GameRecord game = later;
        while (game.size() > start.size()) {
            GameRecord previous = game.previous().orElseThrow();
            Position before = previous.position();
            moves.add(
                    0,
                    HostedGame.of(before)
                            .presenter()
                            .move(before, game.lastAction().orElseThrow()));
            game = previous;
        }
        return moves;
    }
}
