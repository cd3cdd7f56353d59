package org.igroteka.server.analysis;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordException;
import org.igroteka.core.record.RecordReader;
import org.igroteka.core.spi.Catalogue;
import org.jspecify.annotations.Nullable;

/** Reads an uploaded file, a few games at a time. */
public final class Import {
    public static final int MAX_BYTES = 2 * 1024 * 1024;
    static final int MAX_GAMES = 2_000;
    private static final Duration STEP = Duration.ofMillis(200);

    private final RecordReader reader;
    private final @Nullable Integer chosen;
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable AnnotatedGame wanted;
    private boolean truncated;

    /** A game of the file. A broken one has a fault, and a heading for the part before the fault if there is one. */
    public record Entry(@Nullable Heading heading, @Nullable Fault fault) {}

    /** Where and how a record is broken. The detail is in English. */
    public record Fault(
            String code,
            String detail,
            int line,
            @Nullable Integer moveNumber,
            @Nullable String move) {}

    /**
     * What a file holds.
     *
     * @param truncated whether the file has more games than these
     * @param study the chosen game or the only one, as far as it could be read
     */
    public record Contents(
            List<Entry> games, boolean truncated, @Nullable Study study) {}

    /** Reads the whole file, or stops at the chosen game, counted from 0. */
    public Import(byte[] file, Catalogue catalogue, @Nullable Integer chosen) {
        this.reader = new RecordReader(new ByteArrayInputStream(file), catalogue.games(), TurnCount.MAX);
        this.chosen = chosen;
    }

    /** Reads for a moment, and gives the contents once they are known. */
    public Optional<Contents> step() {
        long due = System.nanoTime() + STEP.toNanos();
        while (readGame()) {
            if (System.nanoTime() - due >= 0) {
                return Optional.empty();
            }
        }
        AnnotatedGame opened = chosen != null || entries.size() == 1 ? wanted : null;
        return Optional.of(new Contents(entries, truncated, opened == null ? null : StudyWriter.write(opened)));
    }

    private boolean readGame() {
        try {
            return reader.next().map(game -> add(game, null)).orElse(false);
        } catch (RecordException e) {
            return add(e.gameSoFar().orElse(null), faultOf(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lists a game, and says whether to read on. */
    private boolean add(@Nullable AnnotatedGame game, @Nullable Fault fault) {
        truncated = entries.size() == MAX_GAMES;
        if (truncated) {
            return false;
        }
        boolean isWanted = entries.size() == (chosen == null ? 0 : chosen);
        if (isWanted) {
            wanted = game;
        }
        entries.add(new Entry(game == null ? null : Heading.of(game), fault));
        return chosen == null || !isWanted;
    }

    private static Fault faultOf(RecordException e) {
        return new Fault(
                e.code(),
                String.valueOf(e.getMessage()),
                e.line(),
                e.moveNumber().isPresent() ? e.moveNumber().getAsInt() : null,
                e.move().map(Heading::shortened).orElse(null));
    }

    /** The study in a record that this program wrote. */
    public static Study open(byte[] pgn, Catalogue catalogue) {
        try {
            RecordReader reader = new RecordReader(new ByteArrayInputStream(pgn), catalogue.games());
            return StudyWriter.write(reader.next().orElseThrow());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
