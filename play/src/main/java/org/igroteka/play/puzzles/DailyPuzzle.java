package org.igroteka.play.puzzles;

import java.util.Comparator;
import java.util.List;
import org.igroteka.core.spi.Puzzle;

/** The puzzle of the day, which is the same for every player and changes at midnight UTC. */
public final class DailyPuzzle {
    static final long DAY_MILLIS = 86_400_000;

    private DailyPuzzle() {}

    /** Goes through the middle half of puzzles that are sorted by rating, in the shuffled order of their ids. */
    public static Puzzle at(long epochMillis, List<Puzzle> puzzles) {
        int quarter = puzzles.size() / 4;
        List<Puzzle> middling = puzzles.subList(quarter, puzzles.size() - quarter).stream()
                .sorted(Comparator.comparing(Puzzle::id))
                .toList();
        return middling.get(Math.floorMod(epochMillis / DAY_MILLIS, middling.size()));
    }
}
