package org.igroteka.core.review;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.ScoreScale;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a review that need an engine. No step remembers another, so they may be taken in any order and by
 * several reviewers at once. {@link Hindsight} says which are needed.
 */
public final class Reviewer {
    private final Catalogue catalogue;
    private final Examiner examiner;
    private final boolean deep;

    /**
     * Makes a reviewer for one game's records.
     *
     * @param engine that game's, with its default options: a table of another size would give another review
     */
    public Reviewer(Catalogue catalogue, Engine engine, Effort effort) {
        this.catalogue = catalogue;
        this.examiner =
                new Examiner(new ReviewSearch(engine, effort.first()), new ReviewSearch(engine, effort.closer()));
        this.deep = effort.deep();
    }

    /** The first side's score where a record stops, from which the backward pass starts. */
    public Score evaluateEnd(GameRecord game) {
        return game.outcome()
                .map(outcome -> Evaluations.of(outcome, Side.FIRST))
                .orElseGet(() -> Evaluations.forFirst(
                        examiner.closer().best(game).score(), game.position().toAct()));
    }

    /** What is known of a turn, with one more stage. */
    public Finding examine(GameRecord before, Turn played, @Nullable Finding known) {
        return examiner.nextStage(before, played, known);
    }

    /**
     * The turn with this review's notes in place of an earlier one's.
     *
     * @param answer the next turn of the game, if there is one
     */
    public AnnotatedTurn annotate(
            GameRecord before,
            AnnotatedTurn turn,
            @Nullable Turn answer,
            Finding finding,
            Hindsight.Judgement judgement) {
        GameRecord after = before.playLeniently(turn.turn().notation());
        // Players elsewhere go on past a draw, so it is an end only where the record stops.
        boolean isEnd = answer == null && after.outcome().isPresent();
        Severity severity = judgement.severity();
        Score cameOfIt =
                Evaluations.forFirst(judgement.after(), before.position().toAct());
        Fault fault = severity == null
                ? null
                : new Explainer(catalogue, examiner, before, turn.turn())
                        .explain(severity, finding, cameOfIt, isWhole(after, answer) ? answer : null);
        return new Verdict(isEnd ? null : judgement.after(), fault, deep).annotate(turn);
    }

    private static boolean isWhole(GameRecord before, @Nullable Turn turn) {
        return turn != null && before.playLeniently(turn.notation()).position().isTurnStart();
    }

    /** The line that shows a turn to be worse than the better one, or nothing if it is about as good. */
    public Optional<EngineLine> refute(GameRecord before, Turn tried, Turn better) {
        if (EngineLines.isSame(before, tried, better)) {
            return Optional.empty();
        }
        ScoreScale scale = catalogue.scoreScale(before.position().game());
        List<EngineLine> both = examiner.closer().compare(before, better, tried);
        Score standard = both.get(0).score();
        Score worth = both.get(1).score();
        boolean missesWin = standard instanceof Score.ForcedWin && !(worth instanceof Score.ForcedWin);
        boolean loses = worth instanceof Score.ForcedLoss && !(standard instanceof Score.ForcedLoss);
        double loss = scale.winningChance(standard) - scale.winningChance(worth);
        return missesWin || loses || Severity.ofLoss(loss).isPresent() ? Optional.of(both.get(1)) : Optional.empty();
    }
}
