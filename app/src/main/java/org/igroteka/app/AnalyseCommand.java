package org.igroteka.app;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.igroteka.app.records.RecordFiles;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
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
            "An inaccuracy is marked $6, a mistake $2 and a blunder $4, each with the better move as a variation."
        })
final class AnalyseCommand implements Callable<Integer> {
    private static final int MAX_SECONDS = 3600;
    private static final Duration PROGRESS_PAUSE = Duration.ofSeconds(3);
    private static final long NANOS_PER_SECOND = TimeUnit.SECONDS.toNanos(1);

    @Spec
    private CommandSpec spec;

    @Mixin
    private RecordFiles files;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "Nodes for each position; " + Reviewer.USUAL_NODES
                    + " by default. The review is then the same on any machine.")
    private @Nullable Long nodes;

    @Option(names = "--time", paramLabel = "S", description = "Seconds for each position, in place of --nodes.")
    private @Nullable Double seconds;

    private long lastProgress = System.nanoTime();

    @Override
    public Integer call() {
        Limits effort = effort();
        return files.rewrite(Games.ALL, "\n", (game, place) -> analyse(game, place, effort));
    }

    private Limits effort() {
        if (seconds == null) {
            if (nodes != null && nodes < 1) {
                throw new ParameterException(spec.commandLine(), "--nodes must be at least 1");
            }
            return Limits.none().withNodes(nodes == null ? Reviewer.USUAL_NODES : nodes);
        }
        if (nodes != null) {
            throw new ParameterException(spec.commandLine(), "give --nodes or --time, not both");
        }
        if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
            throw new ParameterException(spec.commandLine(), "--time must be above 0 and at most " + MAX_SECONDS);
        }
        return Limits.none().withMoveTime(Duration.ofNanos(Math.round(seconds * NANOS_PER_SECOND)));
    }

    private String analyse(AnnotatedGame game, String place, Limits effort) {
        int turns = game.mainLine().turns().size();
        try (Engine engine = game.start().game().newEngine()) {
            Reviewer reviewer = new Reviewer(Games.ALL, engine, effort);
            return Pgn.write(reviewer.review(game, done -> showProgress(place, done, turns)));
        }
    }

    private void showProgress(String place, int done, int turns) {
        if (System.nanoTime() - lastProgress >= PROGRESS_PAUSE.toNanos()) {
            lastProgress = System.nanoTime();
            spec.commandLine().getErr().println(place + ": " + done + " of " + turns + " turns");
        }
    }
}
