package org.igroteka.server.games;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.WireType;
import org.igroteka.play.games.Awaited;
import org.igroteka.play.games.Seat;
import org.igroteka.play.games.Setup;
import org.igroteka.play.games.StoredGame;
import org.igroteka.play.games.TimeControl;
import org.igroteka.play.games.view.Names;
import org.igroteka.play.games.view.Player;
import org.jspecify.annotations.Nullable;

/** The games in which a friend is waiting for the caller. */
@WireType
public record AwaitingGames(List<Game> games) {
    /**
     * One of them.
     *
     * @param side the caller's
     * @param start the position string that it began with, or null for the ruleset's own start
     */
    public record Game(
            String id,
            String ruleset,
            Awaited.Reason reason,
            Side side,
            Player opponent,
            boolean rated,
            @Nullable TimeControl clock,
            @Nullable String start,
            int version) {
        static Game of(StoredGame game, Awaited awaited, Names names) {
            Setup setup = game.setup();
            Seat other = game.seats().get(awaited.side().opponent());
            return new Game(
                    game.id(),
                    setup.ruleset(),
                    awaited.reason(),
                    awaited.side(),
                    names.of(other.keyHash(), other.name()),
                    setup.rated(),
                    setup.clock(),
                    setup.start(),
                    game.version());
        }
    }
}
