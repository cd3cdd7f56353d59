package org.igroteka.hive.engine;

import java.util.List;
import org.igroteka.search.Level;

/** The eight levels, weakest first. */
public final class Levels {
    public static final List<Level> ALL = List.of(
            new Level(100, 2, 180),
            new Level(100, 2, 96),
            new Level(100, 2, 66),
            new Level(300, 3, 46),
            new Level(750, 5, 35),
            new Level(1_550, 8, 21),
            new Level(5_300, 12, 10),
            new Level(60_000, 64, 0));

    private Levels() {}
}
