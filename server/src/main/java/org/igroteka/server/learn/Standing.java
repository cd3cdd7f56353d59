package org.igroteka.server.learn;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.igroteka.core.spi.Puzzle;
import org.jspecify.annotations.Nullable;

/** A player's first attempts at one game's puzzles, the Elo rating that they come to, and the puzzle to set next. */
record Standing(List<Attempt> attempts) {
    static final int FIRST_RATING = 800;
    private static final double ELO_SCALE = 400;
    /** The most that one attempt moves a rating: much at first, to find a player's level soon, and then less. */
    private static final int FIRST_STAKE = 160;

    private static final int LEAST_STAKE = 40;
    private static final int STAKE_LOST_PER_ATTEMPT = 10;
    /** Puzzles are set this far below the rating, so that a player solves about two in three. */
    private static final int HEAD_START = 120;

    private static final int NEAREST = 4;

    record Attempt(String puzzle, boolean solved, int ratingChange) {}

    int rating() {
        return FIRST_RATING + attempts.stream().mapToInt(Attempt::ratingChange).sum();
    }

    int solved() {
        return (int) attempts.stream().filter(Attempt::solved).count();
    }

    Optional<Attempt> attemptAt(Puzzle puzzle) {
        String id = puzzle.id();
        return attempts.stream().filter(attempt -> attempt.puzzle().equals(id)).findFirst();
    }

    int changeFor(Puzzle puzzle, boolean solved) {
        double expected = 1 / (1 + Math.pow(10, (puzzle.rating() - rating()) / ELO_SCALE));
        int stake = Math.max(LEAST_STAKE, FIRST_STAKE - STAKE_LOST_PER_ATTEMPT * attempts.size());
        return (int) Math.round(stake * ((solved ? 1 : 0) - expected));
    }

    /** One of the untried puzzles that suit the rating best or, when all have been tried, any but the last. */
    Puzzle next(List<Puzzle> puzzles, @Nullable String last, RandomGenerator random) {
        Set<String> tried = attempts.stream().map(Attempt::puzzle).collect(Collectors.toSet());
        int aim = rating() - HEAD_START;
        List<Puzzle> others =
                puzzles.stream().filter(puzzle -> !puzzle.id().equals(last)).toList();
        List<Puzzle> suitable = others.stream()
                .filter(puzzle -> !tried.contains(puzzle.id()))
                .sorted(Comparator.comparingInt(puzzle -> Math.abs(puzzle.rating() - aim)))
                .limit(NEAREST)
                .toList();
        List<Puzzle> choice = suitable.isEmpty() ? others : suitable;
        return choice.get(random.nextInt(choice.size()));
    }
}
