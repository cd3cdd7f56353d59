package org.igroteka.search.model;

import java.util.List;

/** A number that decides how much of the tree a search skips. */
public interface Margin {
    String name();

    /** The shipped value. */
    int value();

    /** A change that makes a difference of a few Elo, and is less than the value. */
    int step();

    /** Its place among its game's margins. */
    int ordinal();

    /** Its value among those of all its game's margins. */
    default int in(int[] values) {
        return values[ordinal()];
    }

    static int[] valuesOf(List<? extends Margin> margins) {
        return margins.stream().mapToInt(Margin::value).toArray();
    }
}
