package org.igroteka.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.play.analysis.StudyTest.GAMES;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.review.Finding;
import org.igroteka.core.review.Hindsight;
import org.igroteka.core.review.Reviewer;
import org.igroteka.play.positions.PositionQuery;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudySearchTest {
    @ParameterizedTest
    @ValueSource(strings = {"hive:mlp", "dao", "vasarely"})
    void aReviewThatSearchesEveryStageInStepsIsTheWholeReview(String ruleset) {
        AnnotatedGame game = AnnotatedGame.of(RandomGames.play(GAMES.ruleset(ruleset), 7, 22));
        Study study = StudyWriter.write(game, GAMES);
        List<Study.Step> steps = new ArrayList<>(study.line().steps());
        List<String> turns = steps.stream().map(Study.Step::turn).toList();
        IntFunction<PositionQuery> line = length -> new PositionQuery(ruleset, null, turns.subList(0, length));
        try (Engine engine = game.start().game().newEngine()) {
            StudyReview review = new StudyReview(GAMES, new Reviewer(GAMES, engine, ReviewTest.EFFORT));
            List<Hindsight.Entry> entries = new ArrayList<>();
            for (Study.Step step : steps) {
                Finding finding = null;
                for (int stage = 0; stage < (step.unfinished() ? 1 : 4); stage++) {
                    finding = review.examine(line.apply(entries.size()), step.turn(), finding);
                }
                entries.add(new Hindsight.Entry(step.side(), step.unfinished(), finding));
            }
            int at = turns.size();
            String end = review.evaluateEnd(line.apply(at));
            for (StudyReview.Judged judged :
                    StudyReview.plan(GAMES, ruleset, entries, end).settled()) {
                String answer = at < turns.size() ? turns.get(at) : null;
                at--;
                steps.set(
                        at,
                        review.annotate(
                                line.apply(at),
                                steps.get(at),
                                answer,
                                entries.get(at).finding(),
                                judged));
            }
        }
        Study judged = new Study(ruleset, null, study.tags(), study.outcome(), new Study.Branch("", steps));
        assertThat(StudyReview.markSlides(GAMES, judged).line())
                .isEqualTo(StudyWriter.write(ReviewTest.review(game), GAMES).line());
    }

    @ParameterizedTest
    @CsvSource({"d4e5, true,", "d4d1, true,", "f1e1, false, e5d4", "f1g1, false, e5d4"})
    void anyTurnThatSavesThePentagonPasses(String tried, boolean good, String reply) {
        PositionQuery line = new PositionQuery("vasarely", "5k4/ppp7/10/10/10/4p5/3Q6/10/10/5K4 w", List.of());
        try (Engine engine = GAMES.game("vasarely").newEngine()) {
            StudyReview.Attempt attempt = new StudyReview(GAMES, new Reviewer(GAMES, engine, ReviewTest.EFFORT))
                    .judgeTry(line, tried, "f1g1", "d4e5");
            assertThat(attempt.good()).isEqualTo(good);
            assertThat(attempt.reply() == null ? null : attempt.reply().turn()).isEqualTo(reply);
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
