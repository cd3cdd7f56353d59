package org.igroteka.app;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.igroteka.app.records.RecordFiles;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.review.Lookahead;
import org.igroteka.core.review.Review;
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

    @Option(names = "--time", paramLabel = "S", description = "Seconds for each position; ${DEFAULT-VALUE} by default.")
    private double seconds = (double) Review.USUAL_TIME.toNanos() / NANOS_PER_SECOND;

    private long lastProgress = System.nanoTime();

    @Override
    public Integer call() {
        if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
            throw new ParameterException(spec.commandLine(), "--time must be above 0 and at most " + MAX_SECONDS);
        }
        return files.rewrite(Games.ALL, "\n", this::analyse);
    }

    private String analyse(AnnotatedGame game, String place) {
        Review review = new Review(game);
        try (Engine engine = game.start().ruleset().game().newEngine()) {
            Duration time = Duration.ofNanos(Math.round(seconds * NANOS_PER_SECOND));
            Lookahead lookahead = new Lookahead(engine, time, () -> false);
            while (!review.isDone()) {
                review.step(lookahead);
                showProgress(review, place);
            }
        }
        return Pgn.write(review.result());
    }

    private void showProgress(Review review, String place) {
        if (System.nanoTime() - lastProgress >= PROGRESS_PAUSE.toNanos()) {
            lastProgress = System.nanoTime();
            spec.commandLine()
                    .getErr()
                    .println(place + ": " + review.turnsDone() + " of " + review.turnsInAll() + " turns");
        }
    }
}
