package org.igroteka.app;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.lab.SafeFiles;
import org.igroteka.lab.train.Trainer;
import org.igroteka.search.model.Model;
import org.igroteka.search.model.Trainable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "train",
        description = "Fits a game's evaluation to self-play. If interrupted, the same call resumes.",
        showDefaultValues = true)
final class TrainCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "GAME", description = "hive, dao or vasarely.")
    private Ruleset ruleset;

    @Parameters(index = "1..*", paramLabel = "FILE", description = LabCommand.DEFAULT_GAMES)
    private @Nullable List<Path> data;

    @Option(names = "--model", paramLabel = "NAME", description = "The file to remake: Vasarely has vasarely.net too.")
    private @Nullable String modelName;

    @Option(names = "--epochs", paramLabel = "N", description = "The passes over the data.")
    private int epochs = 20;

    @Option(names = "--result-share", paramLabel = "X", description = "The game result's share of the target.")
    private double resultShare = 0.25;

    @Option(
            names = "--hindsight",
            paramLabel = "X",
            description = "TD(λ): the share of each score that is taken from later turns.")
    private double hindsight = 0;

    @Option(names = "--rate", paramLabel = "X", description = "A factor on the learning rate.")
    private double rate = 1;

    @Option(names = "--decay", paramLabel = "X", description = "How hard each step pulls the weights back.")
    private double decay = 0.0005;

    @Option(names = "--threads", paramLabel = "N", description = "One for each core, unless you say.")
    private int threads =
            Math.min(EngineOptions.MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--out", paramLabel = "FOLDER", description = "By default, lab-data/GAME.")
    private @Nullable Path out;

    @Override
    public Integer call() throws IOException {
        Cli.requireWithin(spec, "--epochs", epochs, 1, 100_000);
        Cli.requireWithin(spec, "--result-share", resultShare, 0, 1);
        Cli.requireWithin(spec, "--hindsight", hindsight, 0, 1);
        Cli.requireWithin(spec, "--rate", rate, 0, 1_000);
        Cli.requireWithin(spec, "--decay", decay, 0, 1);
        Cli.requireWithin(spec, "--threads", threads, 1, EngineOptions.MAX_THREADS);
        Trainable game = LabCommand.trainable(ruleset.game());
        Path folder = out == null ? LabCommand.folderOf(game) : out;
        Path target = folder.resolve(modelOf(game).fileName());
        var settings = new Trainer.Settings(epochs, resultShare, hindsight, rate, decay, threads);
        PrintWriter err = spec.commandLine().getErr();
        Trainer.Result result = new Trainer(
                        game, Games.ALL.scoreScale(game), () -> modelOf(game), settings, err::println)
                .train(LabCommand.selfPlayFiles(game, data), folder);
        SafeFiles.setAside(target).ifPresent(kept -> err.println("The earlier " + target + " is now " + kept + "."));
        SafeFiles.replace(target, result.file());
        spec.commandLine().getOut().println(target);
        return ExitCode.OK;
    }

    private Model modelOf(Trainable game) {
        List<Model> models = game.newModels();
        return models.stream()
                .filter(model -> modelName == null || model.fileName().equals(modelName))
                .findFirst()
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        "the models of " + game.id() + " are "
                                + models.stream().map(Model::fileName).toList()));
    }
}
