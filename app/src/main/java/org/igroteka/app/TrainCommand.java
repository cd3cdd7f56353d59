package org.igroteka.app;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.lab.SafeFiles;
import org.igroteka.lab.train.Trainer;
import org.igroteka.search.model.Recipe;
import org.igroteka.search.model.Trainable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "train",
        description = "Fits a game's network to self-play, with the settings of its recipe unless you give others. If"
                + " interrupted, the same call resumes.",
        showDefaultValues = true)
final class TrainCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "hive, dao or vasarely.")
    private Ruleset ruleset;

    @Parameters(index = "1..*", paramLabel = "FILE", description = LabCommand.DEFAULT_GAMES)
    private @Nullable List<Path> data;

    @Option(names = "--epochs", paramLabel = "N", description = "The passes over the data.")
    private @Nullable Integer epochs;

    @Option(names = "--result-share", paramLabel = "X", description = "The game result's share of the target.")
    private @Nullable Double resultShare;

    @Option(
            names = "--hindsight",
            paramLabel = "X",
            description = "TD(λ): the share of each score that is taken from later turns.")
    private @Nullable Double hindsight;

    @Option(names = "--rate", paramLabel = "X", description = "A factor on the learning rate.")
    private @Nullable Double rate;

    @Option(names = "--decay", paramLabel = "X", description = "How hard each step pulls the weights back.")
    private @Nullable Double decay;

    @Option(names = "--memory", paramLabel = "X", description = "Where to: 1 is their start, and 0 is nothing.")
    private @Nullable Double memory;

    @Option(names = "--threads", paramLabel = "N", description = "One for each core, unless you say.")
    private int threads =
            Math.min(EngineOptions.MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--out", paramLabel = "FOLDER", description = "By default, lab-data/GAME.")
    private @Nullable Path out;

    @Override
    public Integer call() throws IOException {
        Trainable game = LabCommand.trainable(ruleset.game());
        Trainer.Settings settings = settings(game.recipe());
        Path folder = out == null ? LabCommand.folderOf(game) : out;
        Path target = folder.resolve(game.newNetworkModel().fileName());
        PrintWriter err = spec.commandLine().getErr();
        Trainer.Result result = new Trainer(
                        game, Games.ALL.scoreScale(game), game::newNetworkModel, settings, err::println)
                .train(LabCommand.selfPlayFiles(game, data), folder);
        SafeFiles.setAside(target).ifPresent(kept -> err.println("The earlier " + target + " is now " + kept + "."));
        SafeFiles.replace(target, result.file());
        spec.commandLine().getOut().println(target);
        return ExitCode.OK;
    }

    private Trainer.Settings settings(Recipe recipe) {
        var settings = new Trainer.Settings(
                requireNonNullElse(epochs, recipe.epochs()),
                requireNonNullElse(resultShare, recipe.resultShare()),
                requireNonNullElse(hindsight, recipe.lambda()),
                requireNonNullElse(rate, recipe.rate()),
                requireNonNullElse(decay, recipe.decay()),
                requireNonNullElse(memory, recipe.memory()),
                threads);
        Cli.requireWithin(spec, "--epochs", settings.epochs(), 1, 100_000);
        Cli.requireWithin(spec, "--result-share", settings.resultShare(), 0, 1);
        Cli.requireWithin(spec, "--hindsight", settings.lambda(), 0, 1);
        Cli.requireWithin(spec, "--rate", settings.rate(), 0, 1_000);
        Cli.requireWithin(spec, "--decay", settings.decay(), 0, 1);
        Cli.requireWithin(spec, "--memory", settings.memory(), 0, 1);
        Cli.requireWithin(spec, "--threads", threads, 1, EngineOptions.MAX_THREADS);
        return settings;
    }
}
