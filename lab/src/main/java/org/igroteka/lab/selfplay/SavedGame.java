package org.igroteka.lab.selfplay;

import java.util.List;

/** A self-play game as it was read. Replaying it is the slow part, so that is left to whoever wants its positions. */
public interface SavedGame {
    /** Its number in its file, which seeded it. */
    int number();

    /** How many samples it has. */
    int size();

    /** The searched positions, in the order of play. */
    List<Sample> samples();
}
