package org.igroteka.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.lab.tune.Tuner;
import org.igroteka.search.model.Tunable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "tune",
        description = "Tunes a game's search margins by SPSA, and plays them against the shipped ones. Run again, it"
                + " resumes.",
        sortOptions = false,
        showDefaultValues = true)
final class TuneCommand implements Callable<Integer> {
    private static final int MAX_GAMES = 10_000_000;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "hive or vasarely.")
    private Ruleset ruleset;

    @Option(names = "--pairs", paramLabel = "N", description = "The pairs of games to tune on.")
    private int pairs = 10_000;

    @Option(names = "--nodes", paramLabel = "N", description = "The nodes searched for each turn.")
    private int nodes = 10_000;

    @Option(names = "--check-games", paramLabel = "N", description = "The games of the closing match, or 0 for none.")
    private int checkGames = 2_000;

    @Option(names = "--threads", paramLabel = "N", description = "One for each core, unless you say.")
    private int threads =
            Math.min(EngineOptions.MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--folder", paramLabel = "FOLDER", description = "By default, lab-data/GAME/tune.")
    private @Nullable Path folder;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Cli.requireWithin(spec, "--pairs", pairs, 1, MAX_GAMES);
        Cli.requireWithin(spec, "--nodes", nodes, 1, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--check-games", checkGames, 0, MAX_GAMES);
        Cli.requireWithin(spec, "--threads", threads, 1, EngineOptions.MAX_THREADS);
        if (!(ruleset.game() instanceof Tunable game)) {
            throw new InputException("not-tunable", ruleset.game().id() + " has no search margins to tune");
        }
        new Tuner(Games.ALL, game, nodes, threads, spec.commandLine().getErr())
                .run(
                        pairs,
                        checkGames,
                        folder == null ? LabCommand.folderOf(game).resolve("tune") : folder)
                .forEach(spec.commandLine().getOut()::println);
        return ExitCode.OK;
    }
}
