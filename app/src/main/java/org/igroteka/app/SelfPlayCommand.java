package org.igroteka.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.lab.selfplay.SelfPlay;
import org.igroteka.lab.selfplay.SelfPlayFile;
import org.igroteka.lab.selfplay.SelfPlaySettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "selfplay",
        description = "Plays the engine against itself and saves each searched position. Run again, it resumes.",
        showDefaultValues = true)
final class SelfPlayCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "RULESET", description = "Rulesets of one game, played in turn.")
    private List<Ruleset> rulesets;

    @Option(names = "--games", paramLabel = "N", description = "The games that the file should hold.")
    private int games = 1_000;

    @Option(names = "--nodes", paramLabel = "N", description = "The nodes searched for each turn.")
    private long nodes = 5_000;

    @Option(names = "--random-turns", paramLabel = "N", description = "The random turns that open each game.")
    private int randomTurns = 8;

    @Option(names = "--max-turns", paramLabel = "N", description = "The length at which a game counts as drawn.")
    private int maxTurns = 300;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the openings.")
    private long seed = 1;

    @Option(names = "--threads", paramLabel = "N", description = "The games played at once.")
    private int threads = 1;

    @Option(names = "--out", paramLabel = "FILE", description = LabCommand.DEFAULT_GAMES)
    private @Nullable Path out;

    @Override
    public Integer call() throws IOException {
        Cli.requireWithin(spec, "--games", games, 1, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--nodes", (double) nodes, 1, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--random-turns", randomTurns, 0, GameRecord.MAX_ACTIONS);
        Cli.requireWithin(spec, "--max-turns", maxTurns, 1, GameRecord.MAX_ACTIONS);
        Cli.requireWithin(spec, "--threads", threads, 1, EngineOptions.MAX_THREADS);
        Game game = rulesets.get(0).game();
        if (!rulesets.stream().allMatch(ruleset -> ruleset.game().equals(game))) {
            throw new ParameterException(spec.commandLine(), "the rulesets must all be of one game");
        }
        SelfPlayFile file = new SelfPlayFile(out == null ? LabCommand.selfPlayFileOf(game) : out);
        var settings = new SelfPlaySettings(rulesets, nodes, randomTurns, maxTurns, seed);
        long positions =
                new SelfPlay(settings, file, game::newEngine, spec.commandLine().getErr()::println).run(games, threads);
        spec.commandLine().getOut().println(positions + " positions in " + file.path());
        return ExitCode.OK;
    }
}
