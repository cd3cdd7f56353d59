package org.igroteka.server.analysis;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.igroteka.core.GameRecord;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.review.Lookahead;
import org.igroteka.core.review.Review;
import org.igroteka.server.engine.Job;

/** Reviews a game a turn at a time, and reports each turn. */
public final class ReviewJob implements Job {
    /** A very long game gets less time for each position. */
    private static final Duration TIME_FOR_ALL = Duration.ofMinutes(1);

    private final Review review;
    private final Duration time;
    private final Consumer<Object> send;

    private record Reviewed(int index, Study.Step step) {}

    public ReviewJob(GameRecord game, Consumer<Object> send) {
        this.review = new Review(AnnotatedGame.of(game));
        this.time = Collections.min(List.of(Review.USUAL_TIME, TIME_FOR_ALL.dividedBy(review.turnsInAll() + 1L)));
        this.send = send;
    }

    @Override
    public boolean step(Bench bench) {
        if (!review.isDone()) {
            int index = review.turnsDone();
            GameRecord before = review.game();
            Lookahead lookahead = new Lookahead(bench.engine(before.position()), time, bench::isCancelled);
            send.accept(new Reviewed(index, StudyWriter.write(review.step(lookahead), before)));
        }
        return !review.isDone();
    }
}
