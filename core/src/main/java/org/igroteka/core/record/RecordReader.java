package org.igroteka.core.record;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.igroteka.core.Game;
import org.igroteka.core.dialect.FormatException;
import org.igroteka.core.dialect.RecordText;
import org.igroteka.core.spi.Catalogue;

/**
 * Reads a file of any number of records, one at a time, and checks every move. The encoding, the format and the game
 * are found from the content. A reader serves one thread, and does not close its stream.
 *
 * <pre>{@code
 * AnnotatedGame game = new RecordReader(in, List.of(Hive.game())).next().orElseThrow();
 * }</pre>
 */
public final class RecordReader {
    /** How deep variations may lie inside one another. */
    public static final int MAX_VARIATION_DEPTH = 100;

    private final RecordFinder finder;

    /** A reader that knows the records of these games. */
    public RecordReader(InputStream in, List<? extends Game> games) {
        this(in, games, Integer.MAX_VALUE);
    }

    /**
     * A reader for files from strangers, whose variations could otherwise take many seconds to check.
     *
     * @param mostMoves of one PGN game with its variations; a game with more is broken, with {@code too-many-turns}
     */
    public RecordReader(InputStream in, List<? extends Game> games, int mostMoves) {
        this(new TextDecoder(in), games, mostMoves);
    }

    /** A reader of text that has been decoded already. */
    public RecordReader(Reader text, List<? extends Game> games) {
        this(text, games, Integer.MAX_VALUE);
    }

    public RecordReader(Reader text, List<? extends Game> games, int mostMoves) {
        this(new PlainText(text), games, mostMoves);
    }

    private RecordReader(Supplier<String> pieces, List<? extends Game> games, int mostMoves) {
        Dialects dialects = new Dialects(Catalogue.of(games));
        finder = new RecordFinder(new RecordText(pieces), dialects, new PgnFormat(dialects, mostMoves));
    }

    /**
     * The next game, or nothing at the end of the file.
     *
     * @throws RecordException if the next record is broken, after which the following one can still be read; or, from
     *     the first call, if the file holds no record at all
     */
    public Optional<AnnotatedGame> next() throws IOException {
        try {
            return finder.next();
        } catch (FormatException e) {
            throw new RecordException(e, e.line());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
