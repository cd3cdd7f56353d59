package org.igroteka.server.archive;

import java.util.Collection;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/** The table of visits is divided by the games' ids, as its migration explains. */
final class Shelves {
    static final int GAMES = 4096;

    private Shelves() {}

    /** The condition for a row {@code v} to be a visit to the position {@code :key}, on whichever shelf. */
    static String atPosition(Handle handle) {
        return "v.shelf IN ("
                + list(IntStream.rangeClosed(0, lastId(handle) / GAMES).boxed().toList())
                + ") AND v.position_key = :key";
    }

    static int lastId(Handle handle) {
        return handle.select("SELECT last FROM archive_ids")
                .mapTo(Integer.class)
                .one();
    }

    /** Numbers for SQL's {@code IN}. Binding thousands of them would take longer than the query. */
    static String list(Collection<? extends Number> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(","));
    }
}
