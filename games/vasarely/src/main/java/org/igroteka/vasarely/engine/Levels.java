package org.igroteka.vasarely.engine;

import java.util.List;
import org.igroteka.search.Level;
import org.igroteka.search.Scores;

/** The eight levels, weakest first. */
public final class Levels {
    public static final List<Level> ALL = List.of(
            new Level(200, 2, 300),
            new Level(400, 2, 150),
            new Level(1_000, 3, 90),
            new Level(2_500, 4, 50),
            new Level(6_000, 6, 30),
            new Level(16_000, Scores.MAX_PLY, 15),
            new Level(50_000, Scores.MAX_PLY, 8),
            new Level(150_000, Scores.MAX_PLY, 0));

    private Levels() {}
}
