package org.igroteka.browser.analysis;

import java.util.List;
import org.igroteka.browser.bridge.Call;
import org.igroteka.browser.bridge.Engines;
import org.igroteka.core.review.Effort;
import org.igroteka.core.review.Finding;
import org.igroteka.core.review.Hindsight;
import org.igroteka.core.review.Reviewer;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.analysis.Study;
import org.igroteka.play.analysis.StudyReview;
import org.igroteka.play.positions.PositionQuery;
import org.jspecify.annotations.Nullable;

/** The steps of a review. In each request, {@code line} is the way to the position before the turn. */
public final class ReviewCalls {
    private final Catalogue games;
    private final Engines engines;

    /** Where a game under review stops. */
    public record ReviewedEnd(PositionQuery line, boolean deep) {}

    /** The first side's score there. */
    public record EndScore(String score) {}

    /** A turn whose next stage is to be searched. */
    public record ExaminedTurn(
            PositionQuery line,
            boolean deep,
            String turn,
            @Nullable Finding known) {}

    /** Successive turns, and the score after the last of them. */
    public record PassQuery(String ruleset, List<Hindsight.Entry> turns, String afterLast) {}

    /** A turn that the backward pass has settled, and the next turn of the game. */
    public record SettledTurn(
            PositionQuery line,
            boolean deep,
            Study.Step step,
            @Nullable String answer,
            Finding finding,
            StudyReview.Judged judged) {}

    /** A turn tried in place of a mistake. */
    public record TriedTurn(PositionQuery line, String tried, String played, String better) {}

    private ReviewCalls(Catalogue games, Engines engines) {
        this.games = games;
        this.engines = engines;
    }

    public static List<Call<?, ?>> calls(Catalogue games, Engines engines) {
        ReviewCalls steps = new ReviewCalls(games, engines);
        return List.of(
                Call.of(
                        "planReview",
                        PassQuery.class,
                        StudyReview.Plan.class,
                        query -> StudyReview.plan(games, query.ruleset(), query.turns(), query.afterLast())),
                Call.of("markSlides", Study.class, Study.class, study -> StudyReview.markSlides(games, study)),
                Call.searching("evaluateEnd", ReviewedEnd.class, EndScore.class, steps::evaluateEnd),
                Call.searching("examineTurn", ExaminedTurn.class, Finding.class, steps::examine),
                Call.searching("annotateTurn", SettledTurn.class, Study.Step.class, steps::annotate),
                Call.searching("judgeTry", TriedTurn.class, StudyReview.Attempt.class, steps::judgeTry));
    }

    private EndScore evaluateEnd(ReviewedEnd end) {
        return new EndScore(review(end.line(), end.deep()).evaluateEnd(end.line()));
    }

    private Finding examine(ExaminedTurn turn) {
        return review(turn.line(), turn.deep()).examine(turn.line(), turn.turn(), turn.known());
    }

    private Study.Step annotate(SettledTurn turn) {
        return review(turn.line(), turn.deep())
                .annotate(turn.line(), turn.step(), turn.answer(), turn.finding(), turn.judged());
    }

    private StudyReview.Attempt judgeTry(TriedTurn turn) {
        return review(turn.line(), false).judgeTry(turn.line(), turn.tried(), turn.played(), turn.better());
    }

    private StudyReview review(PositionQuery line, boolean deep) {
        return new StudyReview(
                games,
                new Reviewer(games, engines.of(games.ruleset(line.ruleset()).game()), Effort.usual(deep)));
    }
}
