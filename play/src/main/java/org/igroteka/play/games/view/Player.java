package org.igroteka.play.games.view;

import org.jspecify.annotations.Nullable;

/** Who sits on a side. Only the computer has a level. */
public record Player(@Nullable String name, @Nullable Integer level) {}
