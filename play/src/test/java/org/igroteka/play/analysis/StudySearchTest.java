package org.igroteka.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.play.analysis.StudyTest.GAMES;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.review.Reviewer;
import org.igroteka.play.positions.PositionQuery;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StudySearchTest {
    private static final Limits EFFORT = Limits.none().withNodes(3_000);

    @ParameterizedTest
    @ValueSource(strings = {"hive:mlp", "dao", "vasarely"})
    void aReviewTakenBackwardsInStepsIsTheWholeReview(String ruleset) {
        AnnotatedGame game = AnnotatedGame.of(RandomGames.play(GAMES.ruleset(ruleset), 7, 22));
        List<Study.Step> steps = StudyWriter.write(game, GAMES).line().steps();
        List<String> turns = steps.stream().map(Study.Step::turn).toList();
        try (Engine engine = game.start().game().newEngine()) {
            Reviewer reviewer = new Reviewer(GAMES, engine, EFFORT);
            StudyReview review = new StudyReview(GAMES, reviewer);
            List<Study.Step> judged = new ArrayList<>();
            StudyReview.Evaluation reply = review.evaluate(new PositionQuery(ruleset, null, turns), true);
            for (int index = steps.size() - 1; index >= 0; index--) {
                PositionQuery before = new PositionQuery(ruleset, null, turns.subList(0, index));
                StudyReview.Evaluation best = review.evaluate(before, false);
                judged.add(0, review.judge(before, steps.get(index), best, reply));
                reply = best;
            }
            Study whole = StudyWriter.write(reviewer.review(game, done -> {}), GAMES);
            assertThat(judged).isEqualTo(whole.line().steps());
            assertThat(judged).allMatch(step -> step.verdict() != null);
        }
    }

    @Test
    void threeLinesDeepenAndAreScoredForTheFirstSide() {
        GameRecord game = GameRecord.from(GAMES.ruleset("vasarely").parse("5k4/10/10/3q6/10/10/10/10/10/5K4 b"));
        List<BestLines> reports = new ArrayList<>();
        try (Engine engine = game.position().game().newEngine()) {
            BestLines found = BestLines.search(game, engine, Limits.none().withDepth(2), GAMES, reports::add);
            assertThat(reports).extracting(BestLines::depth).containsExactly(1, 2);
            assertThat(found.lines())
                    .allMatch(line -> line.evaluation().startsWith("-") && line.chance() < 0.2)
                    .extracting(line -> line.moves().get(0).action())
                    .hasSize(3)
                    .doesNotHaveDuplicates();
        }
    }
}
