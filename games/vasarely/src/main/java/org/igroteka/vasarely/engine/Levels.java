package org.igroteka.vasarely.engine;

import java.util.List;
import org.igroteka.search.Level;
import org.igroteka.search.Scores;

/** The eight levels, weakest first. */
public final class Levels {
    public static final List<Level> ALL = List.of(
            new Level(250, 2, 23, 0.31),
            new Level(430, 3, 16, 0.18),
            new Level(700, 4, 12, 0.115),
            new Level(1_100, 5, 9, 0.075),
            new Level(1_650, Scores.MAX_PLY, 7, 0.05),
            new Level(3_100, Scores.MAX_PLY, 5, 0.021),
            new Level(5_600, Scores.MAX_PLY, 3, 0.01),
            new Level(32_000, Scores.MAX_PLY, 0));

    private Levels() {}
}
