package org.igroteka.server.lobby;

import org.igroteka.core.Side;
import org.igroteka.play.WireType;

/** The seat that was taken. */
@WireType
public record Joined(String token, Side side) {}
