package org.igroteka.lab.puzzles;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.ForcedWins;
import org.igroteka.core.spi.Presenter;
import org.igroteka.core.spi.Prover;
import org.igroteka.core.spi.Provers;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleProof;
import org.igroteka.core.spi.PuzzleTheme;
import org.igroteka.lab.SafeFiles;
import org.igroteka.lab.selfplay.SavedGame;
import org.igroteka.lab.selfplay.SelfPlayFile;

/** Makes a file of puzzles from self-play games. Run again, it examines only the games that its journal lacks. */
public final class Miner {
    private static final int GAMES_PER_REPORT = 25;
    private static final long MAX_OUTPUT_BYTES = 64 << 20;
    /** Proving a kept puzzle again takes more nodes or fewer, by what the prover remembers. */
    private static final int SPARE_BUDGET = 100;
    /** Kept puzzles may have been mined with more nodes than this run has. */
    private static final long LEAST_PATIENCE = 200_000_000;
    /** The fields of a line that say which puzzle it is, whatever its themes. */
    private static final int NAMING_FIELDS = 4;

    /**
     * What to mine.
     *
     * @param wins the new forced wins wanted
     * @param defences the new defences wanted
     * @param themes if there are any, a new puzzle must have one of them
     * @param kept puzzles that the output holds as well, with their ratings as they are
     * @param nodes the most that one question to the prover may take
     */
    public record Settings(
            Game game, int wins, int defences, Set<String> themes, List<Puzzle> kept, long nodes, Path out) {}

    private final Settings settings;
    private final Consumer<String> progress;
    private final Presenter presenter;
    private final Journal journal;
    private final WinFinder winFinder;
    private final DefenceFinder defenceFinder;
    private final List<PuzzleTheme> themes;
    private final Prover patientProver;
    private final Set<Integer> examined = new HashSet<>();
    private final List<Puzzle> puzzles = new ArrayList<>();
    private final List<Likeness> likenesses = new ArrayList<>();
    private boolean begun;

    public Miner(Settings settings, Catalogue catalogue, Consumer<String> progress) {
        Provers provers = catalogue.provers(settings.game());
        Prover prover = provers.create(settings.nodes());
        this.settings = settings;
        this.progress = progress;
        this.presenter = catalogue.presenter(settings.game());
        this.themes = catalogue.puzzleThemes(settings.game());
        this.journal = new Journal(Path.of(settings.out() + ".journal"));
        this.winFinder = new WinFinder(presenter, new ForcedWins(prover));
        this.defenceFinder = new DefenceFinder(prover);
        this.patientProver = provers.create(Math.max(LEAST_PATIENCE, settings.nodes() * SPARE_BUDGET));
    }

    /** Returns the puzzles written, the easiest first: fewer than were wanted if the games ran out. */
    public List<Puzzle> run(SelfPlayFile games) throws IOException {
        requireOwnOutput();
        settings.kept().forEach(puzzle -> likenesses.add(likeness(puzzle)));
        try {
            games.forEach(settings.game(), this::examine);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        if (!begun) {
            throw new InputException("too-few-games", games.path() + " holds no games");
        }
        progress.accept("Finding the themes of " + (settings.kept().size() + puzzles.size()) + " puzzles");
        List<Puzzle> sorted = Stream.concat(settings.kept().stream(), puzzles.stream())
                .map(puzzle -> puzzle.withThemes(themesOf(puzzle)))
                .sorted(Comparator.comparingInt(Puzzle::rating).thenComparing(Puzzle::position))
                .toList();
        SafeFiles.replace(
                settings.out(),
                sorted.stream().map(puzzle -> puzzle.toLine() + "\n").collect(Collectors.joining()));
        return sorted;
    }

    /** The output is written anew, so it may hold only what the journal and the kept puzzles can give again. */
    private void requireOwnOutput() throws IOException {
        if (!Files.exists(settings.out())) {
            return;
        }
        Set<List<String>> known = Stream.concat(
                        journal.puzzleLines().stream(), settings.kept().stream().map(Puzzle::toLine))
                .map(Miner::namingFields)
                .collect(Collectors.toSet());
        boolean own = Files.size(settings.out()) <= MAX_OUTPUT_BYTES
                && new String(Files.readAllBytes(settings.out()), StandardCharsets.UTF_8)
                        .lines()
                        .map(Miner::namingFields)
                        .allMatch(known::contains);
        if (!own) {
            throw new InputException(
                    "file-exists", settings.out() + " holds something that this command did not write; name another");
        }
    }

    private static List<String> namingFields(String line) {
        return Stream.of(line.split("\t", -1)).limit(NAMING_FIELDS).toList();
    }

    private void examine(SavedGame game) {
        try {
            if (!begun) {
                resume(game);
            }
            if (!(lacks(Puzzle.Aim.WIN) || lacks(Puzzle.Aim.DEFEND)) || !examined.add(game.number())) {
                return;
            }
            // Defences are the rarer, so they have the first pick.
            Optional<Puzzle> defence = lacks(Puzzle.Aim.DEFEND) ? defenceFinder.search(game) : Optional.empty();
            Optional<Puzzle> found =
                    defence.or(() -> lacks(Puzzle.Aim.WIN) ? winFinder.search(game) : Optional.empty());
            journal.append(game.number(), found);
            found.ifPresent(this::keepUnlessTwin);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (examined.size() % GAMES_PER_REPORT == 0) {
            progress.accept(puzzles.size() + " of " + (settings.wins() + settings.defences()) + " puzzles, from "
                    + examined.size() + " games");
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
        if (!lacks(puzzle.aim())
                || (!settings.themes().isEmpty() && Collections.disjoint(settings.themes(), themesOf(puzzle)))) {
            return;
        }
        Likeness likeness = likeness(puzzle);
        if (likenesses.stream().noneMatch(likeness::isTwinOf)) {
            likenesses.add(likeness);
            puzzles.add(puzzle);
        }
    }

    private List<String> themesOf(Puzzle puzzle) {
        return PuzzleProof.of(puzzle, patientProver).themes(puzzle.start(settings.game()), themes);
    }

    private Likeness likeness(Puzzle puzzle) {
        return Likeness.of(puzzle, settings.game(), presenter, patientProver);
    }

    private boolean lacks(Puzzle.Aim aim) {
        long found = puzzles.stream().filter(puzzle -> puzzle.aim() == aim).count();
        return found < (aim == Puzzle.Aim.WIN ? settings.wins() : settings.defences());
    }
}
