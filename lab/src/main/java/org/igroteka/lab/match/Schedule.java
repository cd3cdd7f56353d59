package org.igroteka.lab.match;

import java.nio.file.Path;
import java.util.Optional;

/**
 * How much of a match to play, and where to keep it. All this may change between the runs of one match.
 *
 * @param games the most games to play, earlier runs' included
 * @param concurrency how many to play at once
 * @param sprt the test that may end the match sooner
 * @param resume whether the PGN file may hold this match's earlier games
 * @param log where to keep all that passes to and from the engines
 */
public record Schedule(
        int games, int concurrency, Optional<Sprt> sprt, Optional<Path> pgn, boolean resume, Optional<Path> log) {}
