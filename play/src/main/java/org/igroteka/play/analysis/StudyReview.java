package org.igroteka.play.analysis;

import java.util.List;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.review.Evaluations;
import org.igroteka.core.review.Reviewer;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.positions.PositionQuery;

/** The two steps of a {@link Reviewer}, in a form that lets a page share them out among several Workers. */
public record StudyReview(Catalogue catalogue, Reviewer reviewer) {
    /** The best play from a position, and its score for the side to act. */
    public record Evaluation(String score, List<String> turns) {
        static Evaluation of(EngineLine line) {
            return new Evaluation(
                    Evaluations.write(line.score()),
                    line.turns().stream().map(Turn::notation).toList());
        }

        EngineLine toLine() {
            return new EngineLine(
                    Evaluations.read(score).orElseThrow(),
                    turns.stream()
                            .map(turn -> new Turn(Stream.of(turn.split(",", -1))
                                    .map(Action::new)
                                    .toList()))
                            .toList());
        }
    }

    /** See {@link Reviewer#evaluate}. */
    public Evaluation evaluate(PositionQuery line, boolean isLast) {
        return Evaluation.of(reviewer.evaluate(line.playLeniently(catalogue), isLast));
    }

    /** The step that follows a line, with the review's verdict merged into it. See {@link Reviewer#judge}. */
    public Study.Step judge(PositionQuery line, Study.Step step, Evaluation best, Evaluation reply) {
        GameRecord before = line.playLeniently(catalogue);
        GameRecord after = before.playLeniently(step.turn());
        AnnotatedTurn turn = new StudyReader().turn(step, before, after);
        AnnotatedTurn judged = reviewer.judge(before, turn, best.toLine(), reply.toLine());
        return new StudyWriter(catalogue, before.position().game()).step(judged, before, after);
    }
}
