package org.igroteka.server.progress;

import java.util.List;
import org.igroteka.play.WireType;
import org.igroteka.play.puzzles.PuzzleHistory;

/**
 * What a player has done of one game's lessons and puzzles.
 *
 * @param lessons the ids of the finished ones
 */
@WireType
public record Progress(List<String> lessons, PuzzleHistory puzzles) {}
