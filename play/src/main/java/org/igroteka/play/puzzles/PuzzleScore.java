package org.igroteka.play.puzzles;

import java.util.HashMap;
import java.util.Map;

/**
 * What a player's history comes to.
 *
 * @param rating their Elo rating at one game's puzzles
 * @param results of the puzzles that they have tried, by id
 */
public record PuzzleScore(int rating, int solved, Map<String, Result> results) {
    static final int FIRST_RATING = 800;

    private static final double ELO_SCALE = 400;
    /** The most that one attempt moves a rating: much at first, to find a player's level soon, and then less. */
    private static final int FIRST_K_FACTOR = 160;

    private static final int LEAST_K_FACTOR = 40;
    private static final int K_FACTOR_LOST_PER_ATTEMPT = 10;

    /** How the first attempt at a puzzle went. */
    public record Result(boolean solved, int ratingChange) {}

    public static PuzzleScore of(PuzzleHistory history) {
        int rating = FIRST_RATING + history.undatedChange();
        int solved = 0;
        Map<String, Result> results = new HashMap<>();
        for (PuzzleAttempt attempt : history.firstAttempts()) {
            int change = change(rating, results.size(), attempt);
            results.put(attempt.puzzle(), new Result(attempt.solved(), change));
            rating += change;
            solved += attempt.solved() ? 1 : 0;
        }
        return new PuzzleScore(rating, solved, results);
    }

    private static int change(int rating, int earlierAttempts, PuzzleAttempt attempt) {
        Integer puzzleRating = attempt.puzzleRating();
        if (puzzleRating == null) {
            return 0;
        }
        double expected = 1 / (1 + Math.pow(10, (puzzleRating - rating) / ELO_SCALE));
        int kFactor = Math.max(LEAST_K_FACTOR, FIRST_K_FACTOR - K_FACTOR_LOST_PER_ATTEMPT * earlierAttempts);
        return (int) Math.round(kFactor * ((attempt.solved() ? 1 : 0) - expected));
    }
}
