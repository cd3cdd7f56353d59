package org.igroteka.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.play.analysis.ReviewTest.judge;
import static org.igroteka.play.analysis.ReviewTest.read;
import static org.igroteka.play.analysis.ReviewTest.review;
import static org.igroteka.play.analysis.StudyTest.GAMES;

import java.util.List;
import java.util.Optional;
import org.igroteka.core.engine.Score;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Line;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.review.ReviewNote;
import org.igroteka.core.review.Severity;
import org.igroteka.core.spi.Cause;
import org.igroteka.testkit.RandomAnnotations;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a review writes into a record, and what it leaves alone. */
class ReviewNotesTest {
    private static final String PLAYED = "e2e4;a9a8;a2a3;a8a7";
    private static final String BETTER = "d2d4;a9a8;a2a3;a8a7";

    /** The first turn's movetext after a review that finds {@code d4} far better. */
    private static String faulted(String record) {
        AnnotatedGame game = read(record);
        return movetext(game, judge(game, Severity.BLUNDER, new Score.Estimate(-900), PLAYED, BETTER));
    }

    /** The same after a review that finds the turn best. */
    private static String cleared(String record) {
        AnnotatedGame game = read(record);
        return movetext(game, judge(game, null, new Score.Estimate(0), PLAYED, BETTER));
    }

    private static String movetext(AnnotatedGame game, AnnotatedTurn turn) {
        String pgn =
                Pgn.write(new AnnotatedGame(game.tags(), game.start(), new Line("", List.of(turn)), Optional.empty()));
        return pgn.substring(pgn.indexOf("\n\n")).replace('\n', ' ').strip();
    }

    @Test
    void aNoteNamesWhatTheReviewAdded() {
        assertThat(faulted("1. e4 *"))
                .startsWith("1. e4 $4 { [%eval -9.00] [%why ")
                .endsWith(
                        " [%better d2d4] [%punish a9a8;a2a3;a8a7] [%review blunder marked line=1bac1c96] } (1. d4 a8 2. a3 a7) *");
        assertThat(faulted("1. e4 $3 {[%eval 0.2] mine} (1. d4 d7) *"))
                .startsWith("1. e4 $3 { [%why ")
                .endsWith("[%review -9.00 blunder] [%eval 0.2] mine } (1. d4 d7) *");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. e4 *",
                "1. e4 $4 (1. d4) *",
                "1. e4 $2 $13 {[%eval 0.25] dubious} (1. a3) (1. d4 $1) *",
                "1. e4 {[%clk 0:01:00] [%why not 1] This allows a win in 2.} *"
            })
    void aSecondReviewReplacesOnlyWhatTheFirstAdded(String record) {
        assertThat(cleared(faulted(record))).isEqualTo(cleared(record));
        assertThat(faulted(faulted(record))).isEqualTo(faulted(record));
    }

    @ParameterizedTest
    @CsvSource({"a7), a7 3. b3)", "a7), a7 $1)", "a7), a7 { yes })", "(1. d4, (1. c4", "$4, $2"})
    void whatAPersonChangesBecomesTheirs(String added, String changed) {
        assertThat(cleared(faulted("1. e4 *").replace(added, changed))).contains(changed);
    }

    @Test
    void aPersonsMarkAndVariationAreNoVerdict() {
        AnnotatedTurn turn =
                review(read("1. b4 $2 (1. a3) h8 2. c4 $5")).mainLine().turns().get(0);
        ReviewNote note = ReviewNote.of(turn).orElseThrow();
        assertThat(turn.nags()).containsExactly(2);
        assertThat(turn.variations()).hasSize(1);
        assertThat(note.severity()).isNull();
        assertThat(note.better()).isNull();
    }

    @Test
    void aCoachsMarksStay() {
        AnnotatedGame coached = read(TestData.fault("coach-marks.pgn"));
        List<AnnotatedTurn> turns = assertKeepsAllAndSettles(coached).mainLine().turns();
        assertThat(turns.get(8).nags()).containsExactly(3);
        assertThat(ReviewNote.of(turns.get(8)).orElseThrow().severity()).isEqualTo(Severity.BLUNDER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive:mlp", "dao", "vasarely"})
    void soDoesAnythingThatARecordCanHold(String ruleset) {
        for (int seed = 0; seed < 4; seed++) {
            assertKeepsAllAndSettles(new RandomAnnotations(seed).game(GAMES.ruleset(ruleset), 12));
        }
    }

    private static AnnotatedGame assertKeepsAllAndSettles(AnnotatedGame game) {
        AnnotatedGame once = review(game);
        List<AnnotatedTurn> turns = game.mainLine().turns();
        for (int i = 0; i < turns.size(); i++) {
            AnnotatedTurn reviewed = once.mainLine().turns().get(i);
            assertThat(reviewed.nags()).containsAll(turns.get(i).nags());
            assertThat(reviewed.comment()).endsWith(turns.get(i).comment());
            assertThat(reviewed.variations()).containsAll(turns.get(i).variations());
        }
        assertThat(Pgn.write(review(read(Pgn.write(once))))).isEqualTo(Pgn.write(once));
        return once;
    }

    @Test
    void aNoteOfTheFirstReleaseIsReadAndReplaced() {
        String record =
                "1. e4 $4 { [%eval -11.45] [%why exposes-piece e4] This puts the piece under attack. mine } (1. a3) *";
        Study.Verdict verdict =
                new RecordImport(GAMES).open(record).line().steps().get(0).verdict();
        assertThat(verdict.severity()).isEqualTo(Severity.BLUNDER);
        assertThat(verdict.cause()).isEqualTo(Cause.at(Cause.Kind.EXPOSES_PIECE, "e4"));
        assertThat(verdict.better()).isEqualTo("a2a3");
        assertThat(cleared(record)).isEqualTo("1. e4 { [%eval 0.00] [%review] mine } (1. a3) *");
    }
}
