package org.igroteka.app.records;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordReader;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.server.archive.ArchiveWriter;
import org.igroteka.server.archive.KnownFiles;
import org.igroteka.server.archive.PreparedGame;
import picocli.CommandLine;

/** One run of {@code archive add}. It stores games a batch at a time, reports each that it refuses, and goes on. */
final class Archiving implements RecordSources.Visitor {
    /** A file up to this size is known again by its bytes. A larger one is read again, and known by its games. */
    private static final int REMEMBERED_BYTES = 16 << 20;

    /** These bound the memory, and the time for which a server on the same database waits to write. */
    private static final int BATCH_VISITS = 50_000;

    private static final int BATCH_GAMES = 2_000;
    private static final int BATCH_CHARACTERS = 8 << 20;
    private static final Duration REPORT_PAUSE = Duration.ofSeconds(5);

    private final Catalogue catalogue;
    private final Charset encoding;
    private final ArchiveWriter archive;
    private final KnownFiles knownFiles;
    private final PrintWriter out;
    private final PrintWriter err;

    private final List<PreparedGame> batch = new ArrayList<>();
    private final Map<Long, Integer> finishedFiles = new HashMap<>();
    private int batchVisits;
    private int batchCharacters;

    private final long files;
    private long filesBegun;
    private long added;
    private long duplicates;
    private long refused;
    private long reportAt = System.nanoTime() + REPORT_PAUSE.toNanos();

    Archiving(Catalogue catalogue, Charset encoding, ArchiveWriter archive, long files, CommandLine line) {
        this.files = files;
        this.catalogue = catalogue;
        this.encoding = encoding;
        this.archive = archive;
        this.knownFiles = archive.knownFiles();
        this.out = line.getOut();
        this.err = line.getErr();
    }

    @Override
    public void read(String name, InputStream in, boolean named) throws IOException {
        byte[] head = in.readNBytes(REMEMBERED_BYTES);
        if (RecordSources.startsLikeZip(head)) {
            throw new IOException("a zip is read only as a file of its own; unpack it or save it first");
        }
        if (head.length == REMEMBERED_BYTES) {
            readGames(name, new SequenceInputStream(new ByteArrayInputStream(head), in), named);
            return;
        }
        long fingerprint = PreparedGame.fingerprint(head);
        Optional<Integer> known = knownFiles.gamesOf(fingerprint);
        if (known.isPresent()) {
            duplicates += known.get();
            reportProgress(name);
            return;
        }
        long refusedBefore = refused;
        int games = readGames(name, new ByteArrayInputStream(head), named);
        // A file with a fault is read every time, so that the fault is listed every time.
        if (games > 0 && refused == refusedBefore) {
            finishedFiles.put(fingerprint, games);
        }
    }

    /** Returns the number of sound games. */
    private int readGames(String name, InputStream in, boolean named) throws IOException {
        GamelessLimit limited = new GamelessLimit(in);
        RecordReader reader = new RecordReader(limited, encoding, catalogue.games());
        int sound = 0;
        for (long number = 1; ; number++) {
            String place = name + ": game " + number;
            try {
                Optional<AnnotatedGame> game = reader.next();
                if (game.isEmpty()) {
                    return sound;
                }
                reader.warnings().forEach(warning -> say(place + ": " + warning.message()));
                add(PreparedGame.of(game.get(), catalogue));
                limited.gameFound();
                sound++;
            } catch (InputException e) {
                boolean noRecord = e.code().equals(CommonError.NO_RECORD.code());
                if (noRecord && number == 1 && !named) {
                    skipped(name, "it holds no game");
                } else if (e.code().equals(CommonError.BAD_ENCODING.code())) {
                    refuse(name + ": " + e.getMessage() + ", with --encoding");
                } else {
                    refuse((noRecord ? name : place) + ": " + e.getMessage());
                }
            }
            reportProgress(name);
        }
    }

    private void add(PreparedGame game) {
        if (batch.size() == BATCH_GAMES || batchVisits >= BATCH_VISITS || batchCharacters >= BATCH_CHARACTERS) {
            store();
        }
        batch.add(game);
        batchVisits += game.visits().size();
        batchCharacters += game.pgn().length();
    }

    private void store() {
        if (!batch.isEmpty() || !finishedFiles.isEmpty()) {
            int fresh = archive.add(batch, finishedFiles);
            added += fresh;
            duplicates += batch.size() - fresh;
            batch.clear();
            finishedFiles.clear();
            batchVisits = 0;
            batchCharacters = 0;
        }
    }

    private void reportProgress(String name) {
        if (System.nanoTime() - reportAt >= 0) {
            err.println(
                    "File " + filesBegun + " of " + files + ": " + counts() + "; reading " + Rewriting.printable(name));
            reportAt = System.nanoTime() + REPORT_PAUSE.toNanos();
        }
    }

    private String counts() {
        return added + " added, " + duplicates + " in the archive already, " + refused + " refused";
    }

    @Override
    public void nextFile() {
        filesBegun++;
    }

    @Override
    public void cannotRead(String name, String cause) {
        refuse(name + ": " + cause);
    }

    @Override
    public void skipped(String name, String cause) {
        say("skipped " + name + ": " + cause);
    }

    /** Stores the last games, and returns whether all went well. */
    boolean finish() {
        store();
        out.println(counts());
        if (added + duplicates + refused == 0) {
            say("no file holds a game");
            return false;
        }
        return refused == 0;
    }

    private void refuse(String message) {
        refused++;
        say("refused " + message);
    }

    private void say(String message) {
        err.println("igroteka: " + Rewriting.printable(message));
    }
}
