package org.igroteka.app;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.igroteka.app.terminal.FileErrors;
import org.igroteka.core.Game;
import org.igroteka.core.Ruleset;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.lab.puzzles.Miner;
import org.igroteka.lab.selfplay.SelfPlayFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "puzzles",
        description = "Finds, proves and grades forced wins in self-play games. Run again, it resumes.",
        showDefaultValues = true)
final class PuzzlesCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "The game. Each puzzle keeps the ruleset that it was played under.")
    private Ruleset ruleset;

    @Option(names = "--count", paramLabel = "N", description = "The puzzles wanted.")
    private int count = 250;

    @Option(names = "--nodes", paramLabel = "N", description = "The nodes after which a proof is given up.")
    private int nodes = 1_000_000;

    @Option(names = "--data", paramLabel = "FILE", description = LabCommand.DEFAULT_GAMES)
    private @Nullable Path data;

    @Option(names = "--out", paramLabel = "FILE", description = "By default, lab-data/GAME/puzzles.tsv.")
    private @Nullable Path out;

    @Override
    public Integer call() throws IOException {
        Cli.requireWithin(spec, "--count", count, 1, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--nodes", nodes, 1, Integer.MAX_VALUE);
        Game game = ruleset.game();
        Path target = out == null ? LabCommand.folderOf(game).resolve(Puzzle.FILE_NAME) : out;
        Miner miner = new Miner(
                new Miner.Settings(game, count, nodes, target),
                Games.ALL.presenter(game),
                Games.ALL.provers(game),
                spec.commandLine().getErr()::println);
        int found;
        try {
            found = miner.run(new SelfPlayFile(data == null ? LabCommand.selfPlayFileOf(game) : data))
                    .size();
        } catch (FileSystemException e) {
            throw new IOException("cannot use " + e.getFile() + ": " + FileErrors.cause(e), e);
        }
        spec.commandLine().getOut().println(found + " puzzles in " + target);
        if (found < count) {
            spec.commandLine().getErr().println("The games ran out; play more with 'igroteka lab selfplay'.");
        }
        return ExitCode.OK;
    }
}
