package org.igroteka.lab.selfplay;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.lab.SafeFiles;
import org.igroteka.lab.Workers;

/** Fills a {@link SelfPlayFile} with games. Run again, it plays only those that the file lacks. */
public final class SelfPlay {
    /** Short searches fill little, and a small table is quick to clear between games. */
    private static final EngineOptions ENGINE = EngineOptions.defaults().withHashMiB(4);

    private static final int REPORTS = 20;

    private final SelfPlaySettings settings;
    private final SelfPlayFile file;
    private final Function<EngineOptions, Engine> newEngine;
    private final Consumer<String> progress;
    private final BitSet taken = new BitSet();
    private int games;
    private long positions;

    public SelfPlay(
            SelfPlaySettings settings,
            SelfPlayFile file,
            Function<EngineOptions, Engine> newEngine,
            Consumer<String> progress) {
        this.settings = settings;
        this.file = file;
        this.newEngine = newEngine;
        this.progress = progress;
    }

    /** Plays until the file holds this many games, and returns the number of its positions. */
    public long run(int wanted, int threads) throws IOException {
        requireOwnFile();
        try (RandomAccessFile out = SafeFiles.openAlone(file.path());
                Workers workers = new Workers(threads)) {
            resume(out);
            Start start = new Start(System.nanoTime(), positions);
            workers.runOnEach(worker -> playGames(wanted, out, start));
        }
        return positions;
    }

    /** Where this run began, from which its speed is reckoned. */
    private record Start(long startNanos, long startPositions) {
        long perSecond(long positions) {
            return Math.round((positions - startPositions) * 1e9 / (System.nanoTime() - startNanos));
        }
    }

    private void requireOwnFile() throws IOException {
        if (!Files.exists(file.path()) || Files.size(file.path()) == 0) {
            return;
        }
        SelfPlaySettings theirs = file.settings(settings.game())
                .orElseThrow(() -> file.refusal("is not a self-play file that can be added to; name another"));
        if (!theirs.text().equals(settings.text())) {
            throw file.refusal("was begun with '" + theirs.text() + "'; use the same settings, or name another file");
        }
    }

    private void resume(RandomAccessFile out) throws IOException {
        if (out.length() == 0) {
            out.write(SelfPlayFile.header(settings));
            return;
        }
        // Closing any other handle on the file would give up its lock.
        long whole = file.readGames(Channels.newInputStream(out.getChannel()), settings, game -> {
            taken.set(game.number());
            games++;
            positions += game.size();
        });
        out.setLength(whole);
        out.seek(whole);
    }

    private void playGames(int wanted, RandomAccessFile out, Start start) {
        try (Engine engine = newEngine.apply(ENGINE)) {
            for (int number = takeNumber(); number < wanted && !Thread.interrupted(); number = takeNumber()) {
                save(PlayedGame.play(number, settings, engine), wanted, out, start);
            }
        }
    }

    private synchronized int takeNumber() {
        int number = taken.nextClearBit(0);
        taken.set(number);
        return number;
    }

    private synchronized void save(PlayedGame game, int wanted, RandomAccessFile out, Start start) {
        try {
            out.write(SelfPlayFile.frame(game));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file.path() + ": " + e.getMessage(), e);
        }
        games++;
        positions += game.size();
        if (games % Math.max(1, wanted / REPORTS) == 0) {
            progress.accept(games + " of " + wanted + " games, " + positions + " positions, "
                    + start.perSecond(positions) + " a second");
        }
    }
}
