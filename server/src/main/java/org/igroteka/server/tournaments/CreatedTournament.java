package org.igroteka.server.tournaments;

import org.igroteka.play.WireType;

/** The answer to a request for a tournament. */
@WireType
public record CreatedTournament(String id) {}
