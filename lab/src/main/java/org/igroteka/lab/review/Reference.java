package org.igroteka.lab.review;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Side;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;
import org.igroteka.core.review.Effort;
import org.igroteka.core.review.EngineLines;
import org.igroteka.core.review.Evaluations;
import org.igroteka.core.review.ReviewSearch;
import org.igroteka.core.review.Severity;
import org.igroteka.core.spi.ScoreScale;

/** Judges turns by long searches alone. It has no backward pass, so it shares no tuning with the review. */
final class Reference {
    /** A turn that seems to lose less than this is taken to be no blunder, and gets no second search. */
    private static final double SUSPECT = 0.15;

    private final ReviewSearch first;
    private final ReviewSearch closer;
    private final ScoreScale scale;

    Reference(Engine engine, Effort effort, ScoreScale scale) {
        this.first = new ReviewSearch(engine, effort.first());
        this.closer = new ReviewSearch(engine, effort.closer());
        this.scale = scale;
    }

    /** Whether a turn is a blunder beside the reference's own choice. The review has no say in this. */
    boolean isBlunder(GameRecord before, Turn played) {
        EngineLine best = first.best(before);
        return scale.winningChance(best.score()) - scale.winningChance(after(before, played)) >= SUSPECT
                && faultBeside(before, played, best.turns().get(0)).equals(Optional.of(Severity.BLUNDER));
    }

    /** Whether a turn is not even an inaccuracy, beside the reference's own choice or the one that a review proposes. */
    boolean isSound(GameRecord before, Turn played, Turn proposed) {
        return faultBeside(before, played, first.best(before).turns().get(0)).isEmpty()
                && faultBeside(before, played, proposed).isEmpty();
    }

    private Optional<Severity> faultBeside(GameRecord before, Turn played, Turn rival) {
        if (EngineLines.isSame(before, played, rival)) {
            return Optional.empty();
        }
        Score after = after(before, played);
        List<EngineLine> both = closer.compare(before, rival, played);
        Score worth = after instanceof Score.Estimate ? both.get(1).score() : after;
        return Severity.ofLoss(scale.winningChance(both.get(0).score()) - scale.winningChance(worth));
    }

    /** Whether a turn is proved to lose, while the reference's own choice is not. */
    boolean losesNeedlessly(GameRecord before, Turn turn) {
        EngineLine best = first.best(before);
        return !(best.score() instanceof Score.ForcedLoss)
                && !EngineLines.begins(before, best, turn)
                && after(before, turn) instanceof Score.ForcedLoss
                && !(after(before, best.turns().get(0)) instanceof Score.ForcedLoss);
    }

    /** The mover's score after a turn. */
    private Score after(GameRecord before, Turn turn) {
        Side mover = before.position().toAct();
        GameRecord game = before.playLeniently(turn.notation());
        return game.outcome()
                .map(end -> Evaluations.of(end, mover))
                .orElseGet(() -> Evaluations.forFirst(
                        Evaluations.forFirst(
                                first.best(game).score(), game.position().toAct()),
                        mover));
    }
}
