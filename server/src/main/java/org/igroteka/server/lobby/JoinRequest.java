package org.igroteka.server.lobby;

import org.jspecify.annotations.Nullable;

/** A request for the empty seat. An open challenge needs no invite. */
public record JoinRequest(@Nullable String invite, @Nullable String name) {}
