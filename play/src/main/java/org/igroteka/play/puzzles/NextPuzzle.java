package org.igroteka.play.puzzles;

import java.util.Comparator;
import java.util.List;
import org.igroteka.core.spi.Puzzle;
import org.jspecify.annotations.Nullable;

/** Chooses the puzzle that a player gets next. */
public final class NextPuzzle {
    /** Puzzles are set this far below the rating, so that a player solves about two in three. */
    private static final int HEAD_START = 120;

    private static final int NEAREST = 4;

    private NextPuzzle() {}

    /**
     * One of the untried puzzles that suit the rating best or, when all have been tried, any but the last, if there is one.
     *
     * @param random any number; it picks among the suitable ones
     */
    public static Puzzle choose(List<Puzzle> puzzles, PuzzleScore score, @Nullable String last, int random) {
        int aim = score.rating() - HEAD_START;
        List<Puzzle> others =
                puzzles.stream().filter(puzzle -> !puzzle.id().equals(last)).toList();
        List<Puzzle> suitable = others.stream()
                .filter(puzzle -> !score.results().containsKey(puzzle.id()))
                .sorted(Comparator.comparingInt(puzzle -> Math.abs(puzzle.rating() - aim)))
                .limit(NEAREST)
                .toList();
        List<Puzzle> choice = !suitable.isEmpty() ? suitable : others.isEmpty() ? puzzles : others;
        return choice.get(Math.floorMod(random, choice.size()));
    }
}
