package org.igroteka.play.games.view;

import org.igroteka.play.games.Seat;
import org.igroteka.play.games.StoredGame;
import org.jspecify.annotations.Nullable;

/** Both seats as anyone may see them. Null is the seat that awaits a friend. */
public record Lineup(@Nullable Player first, @Nullable Player second) {
    static Lineup of(StoredGame game) {
        return new Lineup(player(game.seats().first()), player(game.seats().second()));
    }

    private static @Nullable Player player(Seat seat) {
        return seat.isEmpty() ? null : new Player(seat.name(), seat.level());
    }
}
