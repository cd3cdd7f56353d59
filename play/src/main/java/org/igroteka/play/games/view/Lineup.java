package org.igroteka.play.games.view;

import org.igroteka.play.games.BySide;
import org.igroteka.play.games.Seat;
import org.jspecify.annotations.Nullable;

/** Both seats as anyone may see them. Null is the seat that awaits a friend. */
public record Lineup(@Nullable Player first, @Nullable Player second) {
    public static Lineup of(BySide<Seat> seats, Names names) {
        return new Lineup(names.in(seats.first()), names.in(seats.second()));
    }
}
