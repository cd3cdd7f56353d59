package org.igroteka.server.games;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.WireType;
import org.igroteka.play.games.GameStatus;
import org.igroteka.play.games.StoredGame;
import org.jspecify.annotations.Nullable;

/** The games in which a friend is waiting for the caller, the latest first. */
@WireType
public record AwaitingGames(List<Game> games) {
    /** What the friend is waiting for. */
    public enum Reason {
        YOUR_TURN,
        REMATCH_OFFERED
    }

    /** One of them, and the friend's name if they gave one. */
    public record Game(
            String id,
            String ruleset,
            Reason reason,
            @Nullable String opponent,
            int version) {
        static Game of(StoredGame game, Side awaited) {
            Reason reason = game.status() == GameStatus.OVER ? Reason.REMATCH_OFFERED : Reason.YOUR_TURN;
            return new Game(
                    game.id(),
                    game.setup().ruleset(),
                    reason,
                    game.seats().get(awaited.opponent()).name(),
                    game.version());
        }
    }
}
