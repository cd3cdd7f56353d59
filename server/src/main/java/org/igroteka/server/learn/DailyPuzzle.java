package org.igroteka.server.learn;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import org.igroteka.core.spi.Puzzle;

/** The puzzle of the day, which is the same for every player and on every node. */
final class DailyPuzzle {
    private DailyPuzzle() {}

    /** Goes through the middle half of puzzles that are sorted by rating, in the shuffled order of their ids. */
    static Puzzle on(LocalDate day, List<Puzzle> puzzles) {
        int quarter = puzzles.size() / 4;
        List<Puzzle> middling = puzzles.subList(quarter, puzzles.size() - quarter).stream()
                .sorted(Comparator.comparing(Puzzle::id))
                .toList();
        return middling.get(Math.floorMod(day.toEpochDay(), middling.size()));
    }
}
