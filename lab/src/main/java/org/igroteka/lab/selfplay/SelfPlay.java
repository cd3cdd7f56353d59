package org.igroteka.lab.selfplay;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;

/** Fills a {@link SampleFile} with games. Run again, it plays only those that the file lacks. */
public final class SelfPlay {
    /** Short searches fill little, and a small table is quick to clear between games. */
    private static final int HASH_MIB = 4;

    private static final int REPORTS = 20;

    /**
     * What to play.
     *
     * @param rulesets of one game, taken in turn
     * @param maxTurns the length at which a game counts as drawn
     */
    public record Settings(List<Ruleset> rulesets, int games, long nodes, int randomTurns, int maxTurns, long seed) {}

    private final Settings settings;
    private final SampleFile file;
    private final Consumer<String> progress;
    private final BitSet taken = new BitSet();
    private int games;
    private long positions;

    public SelfPlay(Settings settings, SampleFile file, Consumer<String> progress) {
        this.settings = settings;
        this.file = file;
        this.progress = progress;
    }

    /** Returns the number of positions that the file then holds. */
    public long run(int threads) throws IOException {
        file.resume(sample -> {
            taken.set(sample.game());
            positions++;
        });
        games = taken.cardinality();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Stream.generate(() -> CompletableFuture.runAsync(this::playGames, pool))
                    .limit(threads)
                    .toList()
                    .forEach(CompletableFuture::join);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
        return positions;
    }

    private void playGames() {
        EngineOptions options = EngineOptions.defaults().withHashMiB(HASH_MIB);
        try (Engine engine = settings.rulesets().get(0).game().newEngine(options)) {
            for (int number = takeNumber(); number < settings.games(); number = takeNumber()) {
                save(SelfPlayGame.play(number, settings, engine));
            }
        }
    }

    private synchronized int takeNumber() {
        int number = taken.nextClearBit(0);
        taken.set(number);
        return number;
    }

    private synchronized void save(List<Sample> samples) {
        try {
            file.append(samples);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + file.path() + ": " + e.getMessage(), e);
        }
        games++;
        positions += samples.size();
        if (games % Math.max(1, settings.games() / REPORTS) == 0) {
            progress.accept(games + " of " + settings.games() + " games, " + positions + " positions");
        }
    }
}
