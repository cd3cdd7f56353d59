package org.igroteka.lab.puzzles;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.HostedGame;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.lab.selfplay.Sample;
import org.igroteka.lab.selfplay.SampleFile;

/** Makes a file of puzzles from self-play games. Run again, it examines only the games that its journal lacks. */
public final class Miner {
    private static final int GAMES_PER_REPORT = 25;
    /** Proving a kept puzzle again takes more nodes or fewer, by what the prover remembers. */
    private static final int SPARE_BUDGET = 100;

    /**
     * What to mine.
     *
     * @param count the puzzles wanted
     * @param nodes the most that one question to the prover may take
     */
    public record Settings(HostedGame game, int count, long nodes, Path out) {}

    private final Settings settings;
    private final Consumer<String> progress;
    private final Journal journal;
    private final Prospector prospector;
    private final Prover patientProver;
    private final Set<Integer> examined = new HashSet<>();
    private final List<Puzzle> puzzles = new ArrayList<>();
    private final List<Likeness> likenesses = new ArrayList<>();
    private final List<Sample> gameBeingRead = new ArrayList<>();

    public Miner(Settings settings, Consumer<String> progress) {
        this.settings = settings;
        this.progress = progress;
        this.journal = new Journal(Path.of(settings.out() + ".journal"));
        this.prospector =
                new Prospector(settings.game(), new ForcedWins(settings.game().newProver(settings.nodes())));
        this.patientProver = settings.game().newProver(settings.nodes() * SPARE_BUDGET);
    }

    /** Returns the puzzles written, the easiest first: fewer than were wanted if the games ran out. */
    public List<Puzzle> run(SampleFile games) throws IOException {
        Path folder = settings.out().toAbsolutePath().getParent();
        if (folder != null) {
            Files.createDirectories(folder);
        }
        journal.resume(settings.game()).forEach((game, found) -> {
            examined.add(game);
            found.ifPresent(this::keepUnlessTwin);
        });
        try {
            games.forEach(this::read);
            examineGame();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        List<Puzzle> sorted = puzzles.stream()
                .sorted(Comparator.comparingInt(Puzzle::rating).thenComparing(Puzzle::position))
                .toList();
        Files.writeString(
                settings.out(),
                sorted.stream().map(puzzle -> puzzle.toLine() + "\n").collect(Collectors.joining()));
        return sorted;
    }

    private void read(Sample sample) {
        if (!gameBeingRead.isEmpty() && gameBeingRead.get(0).game() != sample.game()) {
            examineGame();
        }
        gameBeingRead.add(sample);
    }

    private void examineGame() {
        List<Sample> samples = List.copyOf(gameBeingRead);
        gameBeingRead.clear();
        if (samples.isEmpty() || isFull() || !examined.add(samples.get(0).game())) {
            return;
        }
        Optional<Puzzle> found = prospector.search(samples);
        try {
            journal.append(samples.get(0).game(), found);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        found.ifPresent(this::keepUnlessTwin);
        if (examined.size() % GAMES_PER_REPORT == 0) {
            progress.accept(
                    puzzles.size() + " of " + settings.count() + " puzzles, from " + examined.size() + " games");
        }
    }

    private void keepUnlessTwin(Puzzle puzzle) {
        if (isFull()) {
            return;
        }
        Likeness likeness = Likeness.of(puzzle, settings.game(), patientProver);
        if (likenesses.stream().noneMatch(likeness::isTwinOf)) {
            likenesses.add(likeness);
            puzzles.add(puzzle);
        }
    }

    private boolean isFull() {
        return puzzles.size() >= settings.count();
    }
}
