package org.igroteka.play.tournaments;

/** How a tournament's opponents are chosen. */
public enum PairingSystem {
    SWISS,
    ROUND_ROBIN
}
