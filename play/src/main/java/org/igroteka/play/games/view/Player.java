package org.igroteka.play.games.view;

import org.jspecify.annotations.Nullable;

/**
 * Who sits on a side. Only the computer has a level.
 *
 * @param thinkSeconds the top level's time for a turn, unless it manages its clock
 * @param account whether the name is an account's, and not just what a guest typed
 */
public record Player(
        @Nullable String name,
        @Nullable Integer level,
        @Nullable Integer thinkSeconds,
        boolean account,
        boolean bot) {
    public static Player guest(@Nullable String name) {
        return new Player(name, null, null, false, false);
    }
}
