package org.igroteka.app;

import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.lab.improve.ImproveLoop;
import org.igroteka.lab.improve.Plan;
import org.igroteka.search.model.Trainable;
import org.igroteka.search.network.Network;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "improve",
        description = "Trains stronger networks: self-play, training and a gate match, generation after generation. Run"
                + " again, it resumes.",
        sortOptions = false,
        showDefaultValues = true)
final class ImproveCommand implements Callable<Integer> {
    private static final int FEWEST_GAMES = 20;
    private static final int MAX_HOURS = 100_000;
    private static final int STOPPING_SECONDS = 30;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME", description = "hive, dao or vasarely.")
    private Ruleset ruleset;

    @Option(names = "--hours", paramLabel = "H", description = "Stops after this long. By default it runs until ended.")
    private @Nullable Double hours;

    @Option(names = "--generations", paramLabel = "N", description = "Stops after this many more generations.")
    private @Nullable Integer generations;

    @Option(names = "--games", paramLabel = "N", description = "The self-play games of each generation.")
    private int games = 4_000;

    @Option(names = "--nodes", paramLabel = "N", description = "The nodes searched for each turn of self-play.")
    private int nodes = 2_000;

    @Option(names = "--window", paramLabel = "N", description = "Trains on the games of this many generations.")
    private int window = 20;

    @Option(
            names = "--width",
            paramLabel = "LANES",
            description = "32, 64, 96 or 128. By default, as the best network.")
    private @Nullable Integer width;

    @Option(names = "--gate-games", paramLabel = "N", description = "The games after which an undecided gate rejects.")
    private int gateGames = 1_000;

    @Option(names = "--threads", paramLabel = "N", description = "One for each core, unless you say.")
    private int threads =
            Math.min(EngineOptions.MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--folder", paramLabel = "FOLDER", description = "By default, lab-data/GAME/improve.")
    private @Nullable Path folder;

    @Option(names = "--from-nothing", description = "Starts from random weights, not from the shipped network.")
    private boolean fromNothing;

    @Option(names = "--contribute", description = "Only adds self-play, to the folder of a run on another machine.")
    private boolean contribute;

    @Override
    public Integer call() throws Exception {
        Trainable game = LabCommand.trainable(ruleset.game());
        Path home = folder == null ? LabCommand.folderOf(game).resolve("improve") : folder;
        ImproveLoop loop = new ImproveLoop(
                Games.ALL, game, plan(), home, spec.commandLine().getErr());
        int count = generations == null ? Integer.MAX_VALUE : generations;
        ExecutorService runner = Executors.newSingleThreadExecutor();
        try {
            Future<?> run = runner.submit(() -> {
                if (contribute) {
                    loop.contribute(count);
                } else {
                    loop.run(count, fromNothing);
                }
                return null;
            });
            run.get(
                    Math.round((hours == null ? MAX_HOURS : hours) * TimeUnit.HOURS.toMillis(1)),
                    TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            spec.commandLine().getErr().println("The time is up. The same command goes on from here.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof Exception cause ? cause : e;
        } finally {
            runner.shutdownNow();
            runner.awaitTermination(STOPPING_SECONDS, TimeUnit.SECONDS);
        }
        spec.commandLine().getOut().println(home);
        return ExitCode.OK;
    }

    private Plan plan() {
        Cli.requireWithin(spec, "--hours", hours == null ? 0 : hours, 0, MAX_HOURS);
        Cli.requireWithin(spec, "--generations", generations == null ? 1 : generations, 1, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--games", games, FEWEST_GAMES, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--nodes", nodes, 1, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--window", window, 1, Integer.MAX_VALUE);
        Cli.requireWithin(spec, "--gate-games", gateGames, 2, 1_000_000);
        Cli.requireWithin(spec, "--threads", threads, 1, EngineOptions.MAX_THREADS);
        if (width != null && !Network.isWidth(width)) {
            throw new ParameterException(spec.commandLine(), "--width must be 32, 64, 96 or 128");
        }
        if (contribute && fromNothing) {
            throw new ParameterException(
                    spec.commandLine(), "--contribute joins a run, so it cannot start one from nothing");
        }
        return new Plan(
                games, nodes, window, width == null ? OptionalInt.empty() : OptionalInt.of(width), gateGames, threads);
    }
}
