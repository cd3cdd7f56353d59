package org.igroteka.play.games.view;

import org.jspecify.annotations.Nullable;

/**
 * Who sits on a side. Only the computer has a level.
 *
 * @param account whether the name is an account's, and not just what a guest typed
 */
public record Player(@Nullable String name, @Nullable Integer level, boolean account, boolean bot) {}
