package org.igroteka.play.games.view;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.Opponent;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.TimeControl;
import org.igroteka.play.positions.Result;
import org.jspecify.annotations.Nullable;

/**
 * A game in one player's list.
 *
 * @param index the number of actions so far
 */
public record GameSummary(
        String id,
        String ruleset,
        Opponent opponent,
        GameStatus status,
        Lineup players,
        List<Side> mine,
        @Nullable Side toAct,
        boolean myTurn,
        @Nullable Result outcome,
        int index,
        @Nullable TimeControl clock,
        boolean rated,
        long updatedAt) {
    public static GameSummary of(StoredGame game, List<Side> mine, Names names) {
        GameStatus status = game.status();
        return new GameSummary(
                game.id(),
                game.setup().ruleset(),
                game.setup().opponent(),
                status,
                Lineup.of(game.seats(), names),
                mine,
                status == GameStatus.OVER ? null : game.mover(),
                status == GameStatus.PLAYING && mine.contains(game.mover()),
                game.outcome().orElse(null),
                game.record().size(),
                game.setup().clock(),
                game.setup().rated(),
                game.updatedAt());
    }
}
