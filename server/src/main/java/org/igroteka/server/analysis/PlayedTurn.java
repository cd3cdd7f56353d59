package org.igroteka.server.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;

/** A turn with the game before and after it. */
record PlayedTurn(GameRecord before, Turn turn, GameRecord after, String label) {
    static PlayedTurn of(GameRecord before, Turn turn) {
        Presenter presenter = HostedGame.of(before.position()).presenter();
        StringJoiner label = new StringJoiner(",");
        GameRecord game = before;
        for (Action action : turn.actions()) {
            label.add(presenter.label(game.position(), action));
            game = game.playLeniently(action.notation());
        }
        return new PlayedTurn(before, turn, game, label.toString());
    }

    Side side() {
        return before.position().toAct();
    }

    List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (GameRecord game = after;
                game.size() > before.size();
                game = game.previous().orElseThrow()) {
            Position from = game.previous().orElseThrow().position();
            moves.add(
                    0,
                    HostedGame.of(from).presenter().move(from, game.lastAction().orElseThrow()));
        }
        return moves;
    }
}
