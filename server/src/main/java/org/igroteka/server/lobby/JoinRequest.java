package org.igroteka.server.lobby;

import org.igroteka.play.WireType;
import org.jspecify.annotations.Nullable;

/** A request for the empty seat. An open challenge needs no invite. */
@WireType
public record JoinRequest(@Nullable String invite, @Nullable String name) {}
