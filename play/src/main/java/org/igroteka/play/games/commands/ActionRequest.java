package org.igroteka.play.games.commands;

import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/** A request to play after {@code index} actions and, if it says so, at one version only. */
@WireType
public record ActionRequest(
        int index, String action, @Nullable Integer version) {}
