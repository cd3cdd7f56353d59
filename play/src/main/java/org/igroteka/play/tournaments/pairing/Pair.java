package org.igroteka.play.tournaments.pairing;

/** Two places in a {@link Field}, with the lower first. */
record Pair(int low, int high) {}
