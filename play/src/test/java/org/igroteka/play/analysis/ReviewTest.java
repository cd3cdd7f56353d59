package org.igroteka.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.play.analysis.StudyTest.GAMES;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.review.Cause;
import org.igroteka.core.review.ReviewNote;
import org.igroteka.core.review.Reviewer;
import org.igroteka.testkit.RandomGames;
import org.igroteka.testkit.Records;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a turn is judged. The review is in core, which has no game to try it on. */
class ReviewTest {
    private static final String QUIET_OPENING = "1. e2e4 *";

    /** An engine that gives the answers that it was handed, in order. */
    private record Oracle(Deque<List<EngineLine>> answers) implements Engine {
        @Override
        public Analysis search(GameRecord game, Limits limits, SearchListener listener) {
            return new Analysis(answers.remove(), 2, 0, Duration.ZERO);
        }

        @Override
        public void reset() {}

        @Override
        public void close() {}
    }

    static AnnotatedGame read(String record) {
        return Records.read(record, GAMES.games().toArray(Game[]::new)).game();
    }

    static AnnotatedGame review(AnnotatedGame game) {
        try (Engine engine = game.start().ruleset().game().newEngine()) {
            return new Reviewer(GAMES, engine, Limits.none().withNodes(2_000)).review(game, done -> {});
        }
    }

    private static EngineLine line(Score score, String turn) {
        return new EngineLine(score, List.of(Turn.of(new Action(turn))));
    }

    static EngineLine line(int centipoints, String turn) {
        return line(new Score.Estimate(centipoints), turn);
    }

    /** Reviews a game of one turn with what the engine says before it, after it, and of the two turns side by side. */
    static AnnotatedTurn judge(AnnotatedGame game, EngineLine best, EngineLine reply, EngineLine played) {
        Engine oracle = new Oracle(new ArrayDeque<>(List.of(List.of(best), List.of(reply), List.of(best, played))));
        return new Reviewer(GAMES, oracle, Limits.none())
                .review(game, done -> {})
                .mainLine()
                .turns()
                .get(0);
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

    private static Cause causeOf(AnnotatedTurn turn) {
        return ReviewNote.of(turn).orElseThrow().cause();
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0", "0.07, 6", "0.13, 2", "0.21, 4"})
    void theMarkFollowsTheChancesLost(double lost, int nag) {
        AnnotatedGame game = read(QUIET_OPENING);
        int worse = (int)
                (GAMES.scoreScale(game.start().game()).centipointsPerLogit() * Math.log((0.5 + lost) / (0.5 - lost)));
        AnnotatedTurn turn = judge(game, line(0, "d2d4"), line(worse, "a9a8"), line(-worse, "e2e4"));
        assertThat(turn.nags()).isEqualTo(nag == 0 ? List.of() : List.of(nag));
        assertThat(turn.variations()).hasSize(nag == 0 ? 0 : 1);
        assertThat(ReviewNote.of(turn).orElseThrow().evaluation()).isEqualTo(new Score.Estimate(-worse));
    }

    @Test
    void aSuspectThatTheSecondSearchClearsIsNotMarked() {
        assertThat(judge(read(QUIET_OPENING), line(0, "d2d4"), line(500, "a9a8"), line(-5, "e2e4"))
                        .nags())
                .isEmpty();
    }

    @Test
    void aLostGameIsNotBlamedForEndingSooner() {
        AnnotatedGame game = lastTurnOf("vasarely", null, "h2h3;h9h8;i1d6;h10h9;f2f3;a9a8;e1g3;a8a7");
        EngineLine mate = line(new Score.ForcedWin(1), "g3g9");
        assertThat(judge(game, line(-3_000, "h9h10"), mate, line(-3_000, "a8a7"))
                        .nags())
                .isEmpty();
        assertThat(judge(game, line(0, "h9h10"), mate, line(0, "a8a7")).nags()).containsExactly(4);
    }

    @Test
    void aWinThatTheProverDeniesIsNotGivenAsTheCause() {
        EngineLine reply = line(new Score.ForcedWin(1), "a9a8");
        assertThat(causeOf(judge(read(QUIET_OPENING), line(0, "d2d4"), reply, line(0, "e2e4"))))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "vasarely | 5k4/10/10/10/10/4p5/3Q6/10/10/5K4 w | f1g1 | d4e5 | e5d4 | IGNORES_THREAT | e5 d4",
                "vasarely | 5k4/10/10/10/10/4p5/10/10/10/3Q1K4 w | d1d4 | d1d2 | e5d4 | EXPOSES_PIECE | d4",
                "vasarely | 5k4/10/5n4/10/10/10/10/10/10/K4R4 w | f1e1 | a1a2 | f8d7 | FREES_PINNED | f8",
                "hive | wQ@0,0 wS1@1,0 bS1@2,0 bQ@2,1 bA1@3,-1 wA1@4,-2 w | wA1 -wQ | wG1 -wQ | bA1 -wA1 | FREES_PINNED | 3,-1"
            })
    void theCauseIsTheMarkThatTheReplyUses(
            String ruleset,
            String position,
            String played,
            String better,
            String reply,
            Cause.Kind kind,
            String cells) {
        AnnotatedGame game = lastTurnOf(ruleset, position, played);
        AnnotatedTurn turn = judge(game, line(0, better), line(300, reply), line(-300, played));
        assertThat(causeOf(turn)).isEqualTo(new Cause(kind, 0, List.of(cells.split(" "))));
    }

    @Test
    void aMarkThatTheReplyDoesNotUseIsNoCause() {
        AnnotatedGame game = lastTurnOf("vasarely", "5k4/10/5n4/10/10/10/10/10/10/K4R4 w", "f1e1");
        assertThat(causeOf(judge(game, line(0, "a1a2"), line(300, "f10g10"), line(-300, "f1e1"))))
                .isNull();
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
        assertThat(causeOf(turn)).isEqualTo(new Cause(kind, 1, List.of()));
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
