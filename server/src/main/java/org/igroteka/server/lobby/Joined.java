package org.igroteka.server.lobby;

import org.igroteka.core.Side;

/** The seat that was taken. */
public record Joined(String token, Side side) {}
