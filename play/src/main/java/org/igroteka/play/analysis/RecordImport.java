package org.igroteka.play.analysis;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordException;
import org.igroteka.core.record.RecordReader;
import org.igroteka.core.record.RecordWarning;
import org.igroteka.core.spi.Catalogue;
import org.jspecify.annotations.Nullable;

/** Reads the text of a file that someone brings, in any format and with any number of games. */
public final class RecordImport {
    /** In characters, of which a file of 2 MB has no more in any encoding. */
    public static final int MAX_LENGTH = 2 * 1024 * 1024;

    static final int MAX_GAMES = 2_000;

    private final Catalogue catalogue;

    /**
     * What a file holds.
     *
     * @param truncated whether the file has more games than these
     * @param study the chosen game or the only one, as far as it could be read
     */
    public record Contents(
            List<Entry> games, boolean truncated, @Nullable Study study) {}

    /**
     * A game of the file. A broken one has a fault, and a heading for the part before the fault if there is one.
     *
     * @param warnings what was not read as it is written
     */
    public record Entry(@Nullable Heading heading, @Nullable Fault fault, List<RecordWarning> warnings) {}

    /** Where and how a record is broken. The detail is in English. */
    public record Fault(
            String code,
            String detail,
            int line,
            @Nullable Integer moveNumber,
            @Nullable String move) {}

    private record Read(
            @Nullable AnnotatedGame game, @Nullable RecordException error) {}

    public RecordImport(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /** Lists the whole file, or stops at the chosen game, counted from 0. */
    public Contents list(String text, @Nullable Integer chosen) {
        RecordReader reader = reader(text);
        int wanted = chosen == null ? 0 : chosen;
        List<Entry> entries = new ArrayList<>();
        AnnotatedGame opened = null;
        for (Optional<Read> read = next(reader); read.isPresent(); read = next(reader)) {
            if (entries.size() == MAX_GAMES) {
                return new Contents(entries, true, null);
            }
            opened = entries.size() == wanted ? read.get().game() : null;
            entries.add(entry(read.get(), reader.warnings()));
            if (chosen != null && entries.size() > wanted) {
                break;
            }
        }
        return new Contents(entries, false, opened == null ? null : StudyWriter.write(opened, catalogue));
    }

    /** The study in a text that must be one sound record, as a saved analysis or a link is. */
    public Study open(String text) {
        return StudyWriter.write(readOne(text), catalogue);
    }

    /** The game in a text that must be one sound record. */
    public AnnotatedGame readOne(String text) {
        RecordReader reader = reader(text);
        Read first = next(reader).orElse(new Read(null, null));
        RecordException error = first.error();
        if (error != null) {
            throw error;
        }
        AnnotatedGame game = first.game();
        if (game == null || next(reader).isPresent()) {
            throw new InputException(CommonError.BAD_RECORD, "an analysis is exactly one game");
        }
        return game;
    }

    private RecordReader reader(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new InputException(CommonError.RECORD_TOO_LARGE, "a record may take up 2 MB at most");
        }
        return new RecordReader(new StringReader(text), catalogue.games(), Study.MAX_TURNS);
    }

    private static Optional<Read> next(RecordReader reader) {
        try {
            return reader.next().map(game -> new Read(game, null));
        } catch (RecordException e) {
            return Optional.of(new Read(e.gameSoFar().orElse(null), e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Entry entry(Read read, List<RecordWarning> warnings) {
        AnnotatedGame game = read.game();
        RecordException error = read.error();
        return new Entry(game == null ? null : Heading.of(game), error == null ? null : fault(error), warnings);
    }

    private static Fault fault(RecordException e) {
        return new Fault(
                e.code(),
                String.valueOf(e.getMessage()),
                e.line(),
                e.moveNumber().isPresent() ? e.moveNumber().getAsInt() : null,
                e.move().map(Heading::shortened).orElse(null));
    }
}
