package org.igroteka.app;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.igroteka.app.terminal.FileErrors;
import org.igroteka.core.Game;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleTheme;
import org.igroteka.lab.puzzles.Miner;
import org.igroteka.lab.selfplay.SelfPlayFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "puzzles",
        description = "Finds, proves and grades forced wins and defences in self-play games. Run again, it resumes.",
        showDefaultValues = true)
final class PuzzlesCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "The game. Each puzzle keeps the ruleset that it was played under.")
    private Ruleset ruleset;

    @Option(names = "--count", paramLabel = "N", description = "The forced wins wanted.")
    private int count = 250;

    @Option(names = "--defences", paramLabel = "N", description = "The defences wanted.")
    private int defences;

    @Option(
            names = "--theme",
            paramLabel = "NAME",
            split = ",",
            showDefaultValue = Visibility.NEVER,
            description = "Take only puzzles with one of these themes of the game, such as mosquito,throw.")
    private Set<String> themes = new HashSet<>();

    @Option(
            names = "--extend",
            description = "Also write the puzzles that come with the game, with their themes found anew,"
                    + " and add no twin of them.")
    private boolean extend;

    @Option(names = "--nodes", paramLabel = "N", description = "The nodes after which a proof is given up.")
    private int nodes = 1_000_000;

    @Option(names = "--data", paramLabel = "FILE", description = LabCommand.DEFAULT_GAMES)
    private @Nullable Path data;

    @Option(names = "--out", paramLabel = "FILE", description = "By default, lab-data/GAME/puzzles.tsv.")
    private @Nullable Path out;

    @Override
    public Integer call() throws IOException {
        Cli.requireWithin(spec, "--count", count, 0, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--defences", defences, 0, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--nodes", nodes, 1, Integer.MAX_VALUE);
        Game game = ruleset.game();
        List<String> known =
                Games.ALL.puzzleThemes(game).stream().map(PuzzleTheme::id).toList();
        if (!known.containsAll(themes)) {
            throw new ParameterException(spec.commandLine(), "--theme takes " + String.join(", ", known));
        }
        Path target = out == null ? LabCommand.folderOf(game).resolve(Puzzle.FILE_NAME) : out;
        List<Puzzle> kept = extend ? Puzzle.shippedWith(game) : List.of();
        Miner miner = new Miner(
                new Miner.Settings(game, count, defences, themes, kept, nodes, target),
                Games.ALL,
                spec.commandLine().getErr()::println);
        int found;
        try {
            found = miner.run(new SelfPlayFile(data == null ? LabCommand.selfPlayFileOf(game) : data))
                    .size();
        } catch (FileSystemException e) {
            throw new IOException("cannot use " + e.getFile() + ": " + FileErrors.cause(e), e);
        }
        spec.commandLine().getOut().println(found + " puzzles in " + target);
        if (found - kept.size() < (long) count + defences) {
            spec.commandLine().getErr().println("The games ran out; play more with 'igroteka lab selfplay'.");
        }
        return ExitCode.OK;
    }
}
