package org.igroteka.hive.engine;

import java.util.List;
import org.igroteka.search.Level;

/** The eight levels, weakest first. */
public final class Levels {
    public static final List<Level> ALL = List.of(
            new Level(100, 2, 150),
            new Level(100, 2, 75),
            new Level(100, 2, 46),
            new Level(680, 4, 36),
            new Level(1_150, 6, 24),
            new Level(3_500, 10, 12),
            new Level(16_000, 16, 5),
            new Level(60_000, 64, 0));

    private Levels() {}
}
