package org.igroteka.play.tournaments;

import org.jspecify.annotations.Nullable;

/**
 * One player of a tournament: an account, a name that the organiser has added, or neither once the account is deleted.
 *
 * @param id is given in the order of entry, and never twice in a tournament
 * @param rating at the time of entry, which seeds a Swiss
 * @param late whether the entry came after the first round was paired
 */
public record Entrant(
        int id, @Nullable String account, @Nullable String name, int rating, Presence presence, boolean late) {

    /** Whether the next round is to have this player. */
    public enum Presence {
        ACTIVE,
        /** The player may come back by joining again. */
        WITHDRAWN,
        /** Only the organiser can bring the player back. */
        REMOVED
    }

    public boolean isActive() {
        return presence == Presence.ACTIVE;
    }

    Entrant with(Presence next) {
        return new Entrant(id, account, name, rating, next, late);
    }
}
