package org.igroteka.server.tournaments;

import org.igroteka.play.WireType;

/** What a page polls, to learn when to read the whole tournament again. */
@WireType
public record TournamentRevision(int revision) {}
