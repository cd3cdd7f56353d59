package org.igroteka.play.tournaments.pairing;

import org.jspecify.annotations.Nullable;

/** Two entrants' ids with their sides settled, or one with a bye. */
record Meeting(int first, @Nullable Integer second) {}
