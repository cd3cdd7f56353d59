package org.igroteka.lab.puzzles;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Provers;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.lab.SafeFiles;
import org.igroteka.lab.selfplay.SavedGame;
import org.igroteka.lab.selfplay.SelfPlayFile;

/** Makes a file of puzzles from self-play games. Run again, it examines only the games that its journal lacks. */
public final class Miner {
    private static final int GAMES_PER_REPORT = 25;
    private static final long MAX_OUTPUT_BYTES = 64 << 20;
    /** Proving a kept puzzle again takes more nodes or fewer, by what the prover remembers. */
    private static final int SPARE_BUDGET = 100;

    /**
     * What to mine.
     *
     * @param count the puzzles wanted
     * @param nodes the most that one question to the prover may take
     */
    public record Settings(Game game, int count, long nodes, Path out) {}

    private final Settings settings;
    private final Consumer<String> progress;
    private final Presenter presenter;
    private final Journal journal;
    private final PuzzleFinder finder;
    private final Prover patientProver;
    private final Set<Integer> examined = new HashSet<>();
    private final List<Puzzle> puzzles = new ArrayList<>();
    private final List<Likeness> likenesses = new ArrayList<>();
    private boolean begun;

    public Miner(Settings settings, Presenter presenter, Provers provers, Consumer<String> progress) {
        this.settings = settings;
        this.progress = progress;
        this.presenter = presenter;
        this.journal = new Journal(Path.of(settings.out() + ".journal"));
        this.finder = new PuzzleFinder(presenter, new ForcedWins(provers.create(settings.nodes())));
        this.patientProver = provers.create(settings.nodes() * SPARE_BUDGET);
    }

    /** Returns the puzzles written, the easiest first: fewer than were wanted if the games ran out. */
    public List<Puzzle> run(SelfPlayFile games) throws IOException {
        requireOwnOutput();
        try {
            games.forEach(settings.game(), this::examine);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        if (!begun) {
            throw new InputException("too-few-games", games.path() + " holds no games");
        }
        List<Puzzle> sorted = puzzles.stream()
                .sorted(Comparator.comparingInt(Puzzle::rating).thenComparing(Puzzle::position))
                .toList();
        SafeFiles.replace(
                settings.out(),
                sorted.stream().map(puzzle -> puzzle.toLine() + "\n").collect(Collectors.joining()));
        return sorted;
    }

    /** The output is written anew, so it may hold only what the journal can give again. */
    private void requireOwnOutput() throws IOException {
        if (!Files.exists(settings.out())) {
            return;
        }
        boolean own = Files.size(settings.out()) <= MAX_OUTPUT_BYTES
                && journal.holdsAll(new String(Files.readAllBytes(settings.out()), StandardCharsets.UTF_8)
                        .lines()
                        .toList());
        if (!own) {
            throw new InputException(
                    "file-exists", settings.out() + " holds something that this command did not write; name another");
        }
    }

    private void examine(SavedGame game) {
        try {
            if (!begun) {
                resume(game);
            }
            if (isFull() || !examined.add(game.number())) {
                return;
            }
            Optional<Puzzle> found = finder.search(game);
            journal.append(game.number(), found);
            found.ifPresent(this::keepUnlessTwin);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (examined.size() % GAMES_PER_REPORT == 0) {
            progress.accept(
                    puzzles.size() + " of " + settings.count() + " puzzles, from " + examined.size() + " games");
        }
    }

    /** A file of games is known by its first, which stays as the file grows. */
    private void resume(SavedGame first) throws IOException {
        String positions = first.samples().stream()
                .map(sample ->
                        sample.position().ruleset().id() + sample.position().text())
                .collect(Collectors.joining());
        UUID source = UUID.nameUUIDFromBytes(positions.getBytes(StandardCharsets.UTF_8));
        journal.resume(settings.game(), source.toString()).forEach((game, found) -> {
            examined.add(game);
            found.ifPresent(this::keepUnlessTwin);
        });
        begun = true;
    }

    private void keepUnlessTwin(Puzzle puzzle) {
        if (isFull()) {
            return;
        }
        Likeness likeness = Likeness.of(puzzle, settings.game(), presenter, patientProver);
        if (likenesses.stream().noneMatch(likeness::isTwinOf)) {
            likenesses.add(likeness);
            puzzles.add(puzzle);
        }
    }

    private boolean isFull() {
        return puzzles.size() >= settings.count();
    }
}
