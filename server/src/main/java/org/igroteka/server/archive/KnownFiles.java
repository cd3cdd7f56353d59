package org.igroteka.server.archive;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;

/** The files whose games were all in the archive when an import began. Asking the database for each would be slower. */
public final class KnownFiles {
    private final long[] fingerprints;
    private final int[] games;

    KnownFiles(Handle handle) {
        LongStream.Builder sorted = LongStream.builder();
        IntStream.Builder counts = IntStream.builder();
        handle.select("SELECT fingerprint, games FROM archive_files ORDER BY fingerprint")
                .map((row, context) -> Map.entry(row.getLong(1), row.getInt(2)))
                .forEach(file -> {
                    sorted.add(file.getKey());
                    counts.add(file.getValue());
                });
        this.fingerprints = sorted.build().toArray();
        this.games = counts.build().toArray();
    }

    /** The number of games in the file with this fingerprint, if it is known. */
    public Optional<Integer> gamesOf(long fingerprint) {
        int index = Arrays.binarySearch(fingerprints, fingerprint);
        return index < 0 ? Optional.empty() : Optional.of(games[index]);
    }
}
