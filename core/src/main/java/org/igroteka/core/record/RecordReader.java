package org.igroteka.core.record;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.igroteka.core.Game;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.RecordText;

/**
 * Reads a file of any number of records, one at a time, and checks every move. The encoding, the format and the game
 * are found from the content. A reader serves one thread, and does not close its stream.
 *
 * <pre>{@code
 * AnnotatedGame game = new RecordReader(in, List.of(Hive.game())).next().orElseThrow();
 * }</pre>
 */
public final class RecordReader {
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
        Dialects dialects = new Dialects(games.stream().map(HostedGame::of).toList());
        finder = new RecordFinder(new RecordText(new TextDecoder(in)), dialects, new PgnFormat(dialects, mostMoves));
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
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
