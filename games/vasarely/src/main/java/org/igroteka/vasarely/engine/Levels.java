package org.igroteka.vasarely.engine;

import java.util.List;
import org.igroteka.search.Level;
import org.igroteka.search.Scores;

/** The eight levels, weakest first. */
public final class Levels {
    public static final List<Level> ALL = List.of(
            new Level(250, 2, 22, 0.27),
            new Level(650, 4, 13, 0.125),
            new Level(1_100, 5, 9, 0.075),
            new Level(1_800, 6, 7, 0.045),
            new Level(3_000, Scores.MAX_PLY, 5, 0.022),
            new Level(6_000, Scores.MAX_PLY, 3, 0.009),
            new Level(14_000, Scores.MAX_PLY, 2),
            new Level(32_000, Scores.MAX_PLY, 0));

    private Levels() {}
}
