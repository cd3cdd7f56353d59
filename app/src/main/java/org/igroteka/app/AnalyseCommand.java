package org.igroteka.app;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.igroteka.app.records.RecordFiles;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.review.Effort;
import org.igroteka.core.review.GameReview;
import org.igroteka.core.review.Hindsight;
import org.igroteka.core.review.Reviewer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "analyse",
        description = {
            "Reviews games and writes them as PGN, with an evaluation of each move.",
            "An inaccuracy is marked $6, a mistake $2 and a blunder $4, each with its reason and the better line."
        })
final class AnalyseCommand implements Callable<Integer> {
    private static final int MAX_SECONDS = 3600;

    /** Each has a hash table of its own. */
    private static final int USUAL_MOST_THREADS = 8;

    private static final Duration PROGRESS_PAUSE = Duration.ofSeconds(3);
    private static final long NANOS_PER_SECOND = TimeUnit.SECONDS.toNanos(1);

    @Spec
    private CommandSpec spec;

    @Mixin
    private RecordFiles files;

    @Option(names = "--deep", description = "The deep review, which takes ten times as long as the quick one.")
    private boolean deep;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "Nodes for each position, and " + Effort.CLOSER_TIMES + " times as many at a suspect move; "
                    + Effort.QUICK_NODES + " by default. The review is then the same on any machine.")
    private @Nullable Long nodes;

    @Option(names = "--time", paramLabel = "S", description = "Seconds for each search, in place of --nodes.")
    private @Nullable Double seconds;

    @Option(
            names = "--resume",
            description = "Keeps the verdicts that a game has from a review as deep, and adds those that it lacks.")
    private boolean resume;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Searches at once; by default, one for each core, up to 8. The review does not depend on it.")
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), USUAL_MOST_THREADS);

    private long lastProgress = System.nanoTime();

    @Override
    public Integer call() {
        Cli.requireWithin(spec, "--threads", threads, 1, Hindsight.WINDOW);
        Effort effort = effort();
        return files.rewrite(Games.ALL, "\n", (game, place) -> analyse(game, place, effort));
    }

    private Effort effort() {
        if ((deep ? 1 : 0) + (nodes == null ? 0 : 1) + (seconds == null ? 0 : 1) > 1) {
            throw new ParameterException(spec.commandLine(), "give only one of --deep, --nodes and --time");
        }
        if (nodes != null) {
            if (nodes < 1) {
                throw new ParameterException(spec.commandLine(), "--nodes must be at least 1");
            }
            return Effort.ofNodes(nodes);
        }
        if (seconds == null) {
            return Effort.usual(deep);
        }
        if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
            throw new ParameterException(spec.commandLine(), "--time must be above 0 and at most " + MAX_SECONDS);
        }
        return Effort.ofTime(Duration.ofNanos(Math.round(seconds * NANOS_PER_SECOND)));
    }

    private String analyse(AnnotatedGame game, String place, Effort effort) {
        int turns = game.mainLine().turns().size();
        GameReview review = new GameReview(Games.ALL, game);
        List<Engine> engines =
                Stream.generate(game.start().game()::newEngine).limit(threads).toList();
        try {
            List<Reviewer> reviewers = engines.stream()
                    .map(engine -> new Reviewer(Games.ALL, engine, effort))
                    .toList();
            return Pgn.write((resume ? review.resumed(effort.deep()) : review)
                    .run(reviewers, done -> showProgress(place, done, turns)));
        } finally {
            engines.forEach(Engine::close);
        }
    }

    private void showProgress(String place, int done, int turns) {
        if (System.nanoTime() - lastProgress >= PROGRESS_PAUSE.toNanos()) {
            lastProgress = System.nanoTime();
            spec.commandLine().getErr().println(place + ": " + done + " of " + turns + " turns");
        }
    }
}
