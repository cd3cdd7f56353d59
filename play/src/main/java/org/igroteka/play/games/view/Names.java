package org.igroteka.play.games.view;

import org.igroteka.play.games.Seat;
import org.jspecify.annotations.Nullable;

/** Says who holds a seat. An account's name is in no log, so a host that has accounts looks it up. */
@FunctionalInterface
public interface Names {
    /** For a host with no accounts. */
    Names AS_TYPED = (keyHash, typed) -> Player.guest(typed);

    /** The person with this key, who typed this name on taking the seat. */
    Player of(@Nullable String keyHash, @Nullable String typed);

    /** Null for an empty seat. */
    default @Nullable Player in(Seat seat) {
        if (seat.level() != null) {
            return new Player(null, seat.level(), seat.thinkSeconds(), false, false);
        }
        return seat.isEmpty() ? null : of(seat.keyHash(), seat.name());
    }
}
