package org.igroteka.play.puzzles;

import org.jspecify.annotations.Nullable;

/**
 * A player's first go at a puzzle.
 *
 * @param at in milliseconds since 1970, or 0 for an undated attempt, which release 0.1.0 stored
 * @param puzzleRating what the puzzle was rated then, or null for an undated attempt
 */
public record PuzzleAttempt(
        String puzzle, boolean solved, long at, @Nullable Integer puzzleRating) {}
