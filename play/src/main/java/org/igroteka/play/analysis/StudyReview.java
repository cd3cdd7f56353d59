package org.igroteka.play.analysis;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.review.Evaluations;
import org.igroteka.core.review.Finding;
import org.igroteka.core.review.Hindsight;
import org.igroteka.core.review.Reviewer;
import org.igroteka.core.review.Severity;
import org.igroteka.core.review.Slides;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.positions.PositionQuery;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a {@link Reviewer}, in a form that lets a page share them out among several Workers. A score is the
 * first side's, as {@code [%eval]} spells it.
 */
public record StudyReview(Catalogue catalogue, Reviewer reviewer) {
    /** See {@link Hindsight.Judgement}. */
    public record Judged(
            String before, String after, @Nullable Severity severity) {}

    /** See {@link Hindsight.Pass}. */
    public record Plan(List<Judged> settled, List<Integer> wanted) {}

    /** Whether a turn tried in place of a mistake is about as good as the better one, and if not, the reply to it. */
    public record Attempt(boolean good, @Nullable LabelledTurn reply) {}

    /** See {@link Hindsight#pass}. */
    public static Plan plan(Catalogue catalogue, String ruleset, List<Hindsight.Entry> turns, String afterLast) {
        Hindsight.Pass pass =
                new Hindsight(catalogue.scoreScale(catalogue.ruleset(ruleset).game())).pass(turns, score(afterLast));
        List<Judged> settled = pass.settled().stream()
                .map(turn ->
                        new Judged(Evaluations.write(turn.before()), Evaluations.write(turn.after()), turn.severity()))
                .toList();
        return new Plan(settled, pass.wanted());
    }

    /** The study with its slow slides noted, once each turn has a verdict. */
    public static Study markSlides(Catalogue catalogue, Study study) {
        AnnotatedGame game = StudyReader.read(study, catalogue);
        List<AnnotatedTurn> turns =
                Slides.mark(catalogue, game.start(), game.mainLine().turns());
        Line line = new Line(game.mainLine().comment(), turns);
        return StudyWriter.write(new AnnotatedGame(game.tags(), game.start(), line, game.outcome()), catalogue);
    }

    public String evaluateEnd(PositionQuery line) {
        return Evaluations.write(reviewer.evaluateEnd(line.playLeniently(catalogue)));
    }

    public Finding examine(PositionQuery line, String turn, @Nullable Finding known) {
        GameRecord before = line.playLeniently(catalogue);
        return reviewer.examine(before, turn(before, turn), known);
    }

    /** The step that follows a line, with the review's verdict merged into it. See {@link Reviewer#annotate}. */
    public Study.Step annotate(
            PositionQuery line, Study.Step step, @Nullable String answer, Finding finding, Judged judged) {
        GameRecord before = line.playLeniently(catalogue);
        GameRecord after = before.playLeniently(step.turn());
        AnnotatedTurn annotated = reviewer.annotate(
                before,
                new StudyReader().turn(step, before, after),
                answer == null ? null : turn(after, answer),
                finding,
                new Hindsight.Judgement(score(judged.before()), score(judged.after()), judged.severity()));
        return new StudyWriter(catalogue, before.position().game()).step(annotated, before, after);
    }

    /** Judges a turn that is tried in place of the one played, which never passes, in whatever order of actions. */
    public Attempt judgeTry(PositionQuery line, String tried, String played, String better) {
        GameRecord before = line.playLeniently(catalogue);
        GameRecord after = before.playLeniently(tried);
        Optional<EngineLine> refutation = reviewer.refute(before, turn(before, tried), turn(before, better));
        boolean isPlayed = after.position()
                .text()
                .equals(before.playLeniently(played).position().text());
        LabelledTurn reply = refutation
                .filter(found -> found.turns().size() > 1 && after.outcome().isEmpty())
                .map(found -> found.turns().get(1))
                .map(turn -> new LabelledTurn(
                        turn.notation(),
                        catalogue.presenter(after.position().game()).label(after.position(), turn),
                        after.position().toAct()))
                .orElse(null);
        return new Attempt(refutation.isEmpty() && !isPlayed, reply);
    }

    private static Turn turn(GameRecord before, String notation) {
        return new Turn(before.playLeniently(notation).actionsFrom(before.size()));
    }

    private static Score score(String text) {
        return Evaluations.read(text).orElseThrow();
    }
}
