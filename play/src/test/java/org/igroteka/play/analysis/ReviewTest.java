package org.igroteka.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.play.analysis.StudyTest.GAMES;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.review.Effort;
import org.igroteka.core.review.Evaluations;
import org.igroteka.core.review.Finding;
import org.igroteka.core.review.GameReview;
import org.igroteka.core.review.Hindsight;
import org.igroteka.core.review.ReviewNote;
import org.igroteka.core.review.Reviewer;
import org.igroteka.core.review.Severity;
import org.igroteka.core.spi.Cause;
import org.igroteka.testkit.RandomGames;
import org.igroteka.testkit.Records;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a turn is judged and explained. The review is in core, which has no game to try it on. */
class ReviewTest {
    static final Effort EFFORT = Effort.ofNodes(1_000);

    static AnnotatedGame read(String record) {
        return Records.read(record, GAMES.games().toArray(Game[]::new)).game();
    }

    static AnnotatedGame review(AnnotatedGame game) {
        return run(new GameReview(GAMES, game), game, 1);
    }

    private static AnnotatedGame run(GameReview review, AnnotatedGame game, int threads) {
        List<Engine> engines =
                Stream.generate(game.start().game()::newEngine).limit(threads).toList();
        try {
            return review.run(
                    engines.stream()
                            .map(one -> new Reviewer(GAMES, one, EFFORT))
                            .toList(),
                    done -> {});
        } finally {
            engines.forEach(Engine::close);
        }
    }

    private static EngineLine line(GameRecord from, Score score, String turns) {
        GameRecord game = from;
        for (String turn : turns.split(";", -1)) {
            game = game.play(turn);
        }
        return new EngineLine(score, game.turns());
    }

    /** Explains a game's first turn, given what the searches found: the line that it begins, and a better one. */
    static AnnotatedTurn judge(
            AnnotatedGame game, @Nullable Severity severity, Score worth, String played, String better) {
        GameRecord before = GameRecord.from(game.start());
        EngineLine best = line(before, new Score.Estimate(0), better);
        Finding.Best first = new Finding.Best(best, false);
        Finding finding = new Finding(first, first, new Finding.Duel(line(before, worth, played), best), best);
        Score after = Evaluations.forFirst(worth, game.start().toAct());
        try (Engine engine = game.start().game().newEngine()) {
            return new Reviewer(GAMES, engine, EFFORT)
                    .annotate(
                            before,
                            game.mainLine().turns().get(0),
                            null,
                            finding,
                            new Hindsight.Judgement(best.score(), after, severity));
        }
    }

    private static AnnotatedGame lastTurnOf(String ruleset, String position, String turns) {
        GameRecord game = GameRecord.from(
                position == null
                        ? GAMES.ruleset(ruleset).start()
                        : GAMES.ruleset(ruleset).parse(position));
        for (String turn : turns.split(";", -1)) {
            game = game.play(turn);
        }
        return AnnotatedGame.of(GameRecord.from(game.undoTurn().position())
                .play(game.turns().get(game.turns().size() - 1)));
    }

    /** The engine's game, in which two turns of each seven are random. */
    private static AnnotatedGame weakGame(String ruleset) {
        GameRecord game = GameRecord.from(GAMES.ruleset(ruleset).start());
        Random random = new Random(1);
        try (Engine engine = game.start().game().newEngine()) {
            while (game.turns().size() < 80 && game.outcome().isEmpty()) {
                List<Action> legal = game.position().legalActions();
                boolean errs = game.turns().size() % 7 > 4 || !game.position().isTurnStart();
                game = errs
                        ? game.play(legal.get(random.nextInt(legal.size())))
                        : game.play(engine.search(game, EFFORT.first()).bestTurn());
            }
        }
        return AnnotatedGame.of(game);
    }

    private static Cause causeOf(AnnotatedTurn turn) {
        return ReviewNote.of(turn).orElseThrow().cause();
    }

    @Test
    void aWinThatTheProverDeniesIsNotGivenAsTheCause() {
        AnnotatedTurn turn = judge(read("1. e2e4 *"), Severity.BLUNDER, new Score.ForcedLoss(1), "e2e4;a9a8", "d2d4");
        assertThat(causeOf(turn).kind()).isNotEqualTo(Cause.Kind.ALLOWS_WIN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            vasarely | 5k4/10/10/10/10/4p5/3Q6/10/10/5K4 w | f1g1;e5d4;g1f1;f10g10 | d4d1;f10g10;f1g1;g10f10 | hangs-piece Pentagon d4 in=1
            vasarely | 5k4/10/10/10/10/10/3n6/10/P9/R3K5 w | a2a3;d4c2;e1d2;c2a1 | e1d1;f10g10;a2a3;g10f10 | loses-to-fork Quasar a1 in=2
            vasarely | 5k4/10/10/10/10/3r6/10/10/P9/3Q1K4 w | d1e2;d5d6;f1g1;f10g10 | d1d5;f10g10;f1g1;g10f10 | misses-capture Quasar d5 in=1
            vasarely | 5k4/10/10/10/10/10/10/1p8/10/7RK1 w | h1h2;b3b2;i1j1;b2b1q | h1b1;f10g10;i1j1;g10f10 | allows-promotion b3 in=2
            hive | wQ@0,0 wS1@1,0 bS1@2,0 bQ@2,1 bA1@3,-1 wA1@4,-2 w | wA1 -wQ;bA1 -wA1;wG1 /wQ;bG1 bQ- | wG1 -wQ;bG1 bQ-;wG2 -wG1;bG2 bG1- | frees-pinned 3,-1
            """)
    void theCauseIsWhatTellsTheTwoLinesApart(
            String ruleset, String position, String played, String better, String why) {
        AnnotatedGame game = lastTurnOf(ruleset, position, played.split(";", -1)[0]);
        assertThat(judge(game, Severity.BLUNDER, new Score.Estimate(-300), played, better)
                        .comment())
                .contains("[%why " + why + "]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive:mlp", "dao", "vasarely"})
    void eachFaultHasACauseAndTwoLinesThatCanBePlayed(String ruleset) {
        AnnotatedGame game = weakGame(ruleset);
        assertThat(StudyWriter.write(review(game), GAMES).line().steps())
                .filteredOn(step -> step.verdict().severity() != null)
                .isNotEmpty()
                .allSatisfy(step -> {
                    Study.Verdict verdict = step.verdict();
                    assertThat(verdict.cause()).isNotNull();
                    assertThat(verdict.cause().counts()).doesNotHaveDuplicates();
                    assertThat(verdict.better())
                            .isEqualTo(step.variations().get(0).steps().get(0).turn())
                            .isNotEqualTo(step.turn());
                    assertThat(verdict.note())
                            .contains(verdict.punishment().stream()
                                    .map(LabelledTurn::turn)
                                    .collect(Collectors.joining(";", "[%punish ", "]")));
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive:mlp", "dao", "vasarely"})
    void neitherThreadsNorAPauseChangeAReview(String ruleset) {
        AnnotatedGame game = weakGame(ruleset);
        AnnotatedGame whole = review(game);
        assertThat(run(new GameReview(GAMES, game), game, 3).mainLine()).isEqualTo(whole.mainLine());

        List<AnnotatedTurn> turns = new ArrayList<>(whole.mainLine().turns());
        IntStream.range(0, turns.size() / 2)
                .forEach(at -> turns.set(at, game.mainLine().turns().get(at)));
        AnnotatedGame stopped = new AnnotatedGame(game.tags(), game.start(), new Line("", turns), game.outcome());
        assertThat(run(new GameReview(GAMES, stopped).resumed(false), game, 2).mainLine())
                .isEqualTo(whole.mainLine());
    }

    @Test
    void aSlideIsNotedOnItsFirstTurnAndReadBack() {
        StringBuilder record = new StringBuilder("1. ");
        String[] turns = "a2a3 a9a8 b2b3 b9b8 c2c3 c9c8 d2d3 d9d8 e2e3 e9e8 f2f3 f9f8".split(" ", -1);
        for (int at = 0; at < turns.length; at++) {
            record.append(turns[at] + " { [%eval -" + Math.min(at / 2, 4) * 0.75 + "] [%review] } ");
        }
        Study marked = StudyReview.markSlides(GAMES, new RecordImport(GAMES).open(record + "*"));
        List<Study.Step> steps = marked.line().steps();
        assertThat(steps).filteredOn(step -> step.verdict().slide() != null).containsExactly(steps.get(2));
        assertThat(steps.get(2).verdict().slide().turns()).isEqualTo(7);
        assertThat(StudyReview.markSlides(GAMES, marked)).isEqualTo(marked);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "vasarely | h2h3;h9h8;i1d6;h10h9;f2f3;a9a8;e1g3;a8a7 | ALLOWS_WIN",
                "vasarely | h2h3;h9h8;i1d6;h10h9;f2f3;a9a8;e1g3;a8a7;a2a3 | MISSES_WIN",
                "hive | wS1;bQ wS1-;wQ -wS1;bG1 bQ/;wA1 \\wQ;bG2 bQ-;wA2 /wQ;bS1 bQ\\;wA1 \\bQ;bA1 bG2-;wG1 -wQ | MISSES_WIN"
            })
    void theEngineAndTheProverFindAWinInOne(String ruleset, String turns, Cause.Kind kind) {
        AnnotatedTurn turn =
                review(lastTurnOf(ruleset, null, turns)).mainLine().turns().get(0);
        assertThat(causeOf(turn)).isEqualTo(Cause.win(kind, 1));
        assertThat(turn.variations().get(0).turns().get(0).turn()).isNotEqualTo(turn.turn());
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive:mlp", "dao", "vasarely"})
    void aReviewedRandomGameIsReadBackWhole(String ruleset) {
        AnnotatedGame game = AnnotatedGame.of(RandomGames.play(GAMES.ruleset(ruleset), 7, 22));
        AnnotatedGame reviewed = review(game);
        assertThat(Records.turns(reviewed)).isEqualTo(Records.turns(game));
        assertThat(reviewed.mainLine().turns()).allMatch(turn -> turn.comment().startsWith("[%eval "));
        assertThat(read(Pgn.write(reviewed)).mainLine()).isEqualTo(reviewed.mainLine());
    }

    @Test
    void aGameThatGoesOnPastARepetitionIsReviewedToItsEnd() {
        AnnotatedGame game = read("d1c3 d10c8 c3d1 c8d10 ".repeat(3) + "e2e4 *");
        assertThat(review(game).mainLine().turns())
                .hasSize(13)
                .allMatch(turn -> turn.comment().startsWith("[%eval "));
    }
}
