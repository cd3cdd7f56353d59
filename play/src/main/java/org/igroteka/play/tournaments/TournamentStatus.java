package org.igroteka.play.tournaments;

/** Where a tournament is in its life. */
public enum TournamentStatus {
    REGISTERING,
    PLAYING,
    FINISHED
}
