package org.igroteka.play.puzzles;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A player's attempts at one game's puzzles. No rating is stored with them, so histories can be joined in any order.
 *
 * @param undatedChange how far the undated attempts moved the rating, which cannot be worked out again
 */
public record PuzzleHistory(int undatedChange, List<PuzzleAttempt> attempts) {
    /** Of two attempts at a puzzle that cannot be told apart in time, the player is given the better. */
    private static final Comparator<PuzzleAttempt> IN_ORDER = Comparator.comparingLong(PuzzleAttempt::at)
            .thenComparing(PuzzleAttempt::puzzle)
            .thenComparing(attempt -> !attempt.solved());

    /**
     * The history of one player who made all these attempts. Each history's undated change is a measure of that same
     * player, so those are averaged by their numbers of attempts, and not added.
     */
    public static PuzzleHistory join(List<PuzzleHistory> histories) {
        long weighted = 0;
        long undated = 0;
        for (PuzzleHistory history : histories) {
            long count = history.attempts.stream()
                    .filter(attempt -> attempt.puzzleRating() == null)
                    .count();
            weighted += count * history.undatedChange;
            undated += count;
        }
        List<PuzzleAttempt> all =
                histories.stream().flatMap(history -> history.attempts.stream()).toList();
        return new PuzzleHistory(undated == 0 ? 0 : (int) (weighted / undated), firstOfEach(all));
    }

    /** The attempts that count, the earliest first. */
    List<PuzzleAttempt> firstAttempts() {
        return firstOfEach(attempts);
    }

    private static List<PuzzleAttempt> firstOfEach(List<PuzzleAttempt> attempts) {
        Map<String, PuzzleAttempt> first = new LinkedHashMap<>();
        attempts.stream().sorted(IN_ORDER).forEach(attempt -> first.putIfAbsent(attempt.puzzle(), attempt));
        return List.copyOf(first.values());
    }
}
