package org.igroteka.core.record;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.Game;
import org.igroteka.core.dialect.FormatException;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.syntax.Dialects;
import org.igroteka.core.syntax.MovetextLexer;
import org.igroteka.core.syntax.PlainText;
import org.igroteka.core.syntax.StrictReader;

/**
 * Reads a file of any number of records, one at a time, and checks every move. The format and the game are found from
 * the content. A reader serves one thread, and does not close its source.
 *
 * <pre>{@code
 * AnnotatedGame game = new RecordReader(in, List.of(Hive.game())).next().orElseThrow();
 * }</pre>
 */
public final class RecordReader {
    /** How deep variations may lie inside one another. */
    public static final int MAX_VARIATION_DEPTH = MovetextLexer.MAX_DEPTH;

    /** How many moves one game may have with its variations, unless the caller sets another limit. */
    public static final int MAX_MOVES = 50_000;

    private final RecordFinder finder;
    private final List<RecordWarning> warnings = new ArrayList<>();
    private boolean undecodable;

    /** Reads UTF-8, or the encoding that a byte-order mark names, and knows the records of these games. */
    public RecordReader(InputStream in, List<? extends Game> games) {
        this(in, games, MAX_MOVES);
    }

    /** The same, with a limit of its own in place of {@link #MAX_MOVES}. */
    public RecordReader(InputStream in, List<? extends Game> games, int mostMoves) {
        this(new StrictReader(in, StandardCharsets.UTF_8), games, mostMoves);
    }

    /** Reads in this encoding, unless a byte-order mark names another. */
    public RecordReader(InputStream in, Charset encoding, List<? extends Game> games) {
        this(new StrictReader(in, encoding), games);
    }

    /** Reads text that has been decoded already. */
    public RecordReader(Reader text, List<? extends Game> games) {
        this(text, games, MAX_MOVES);
    }

    /** The same, with a limit of its own in place of {@link #MAX_MOVES}. */
    public RecordReader(Reader text, List<? extends Game> games, int mostMoves) {
        Dialects dialects = new Dialects(Catalogue.of(games), PgnTags.knownNames());
        finder = new RecordFinder(new RecordText(new PlainText(text)), dialects, mostMoves);
    }

    /**
     * The next game, or nothing at the end of the file.
     *
     * @throws RecordException if the next record is broken, after which the following one can still be read; if the
     *     file holds no record at all; or with {@code bad-encoding}, which ends the file
     */
    public Optional<AnnotatedGame> next() throws IOException {
        warnings.clear();
        try {
            return undecodable ? Optional.empty() : finder.next(warnings);
        } catch (FormatException e) {
            throw refusal(new RecordException(e, e.line()));
        } catch (RecordException e) {
            throw refusal(e);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** What was not taken as it stands in the game that {@link #next()} has just returned. */
    public List<RecordWarning> warnings() {
        return List.copyOf(warnings);
    }

    private RecordException refusal(RecordException e) {
        warnings.clear();
        undecodable = e.code().equals(CommonError.BAD_ENCODING.code());
        return e;
    }
}
