package org.igroteka.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.record.RecordWarning;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.dao.Dao;
import org.igroteka.hive.Hive;
import org.igroteka.testkit.RandomAnnotations;
import org.igroteka.testkit.TestData;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StudyTest {
    static final Catalogue GAMES = Catalogue.of(Hive.game(), Dao.game(), Vasarely.game());

    private static final String ANNOTATED =
            "[White \"Аня <b>\"]\n\n{ Start } 1. e4 $1 { centre [%eval 0.3,12] } e7 ({ or } 1... d7 2. d4 (2. a3)) 1-0\n\n";

    private final RecordImport records = new RecordImport(GAMES);

    private void assertSurvives(AnnotatedGame game) {
        String pgn = Pgn.write(game);
        assertThat(StudyExport.of(records.open(pgn), GAMES).pgn()).isEqualTo(pgn);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive:mlp", "dao", "vasarely"})
    void anyRecordIsTheSameAfterBeingAStudy(String id) {
        Ruleset ruleset = GAMES.ruleset(id);
        for (int seed = 0; seed < 15; seed++) {
            assertSurvives(new RandomAnnotations(seed).game(ruleset, 20));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ANNOTATED,
                "1. Gl1-k1 i6-i4,h6-j4,h5-j3 2. Gk1-j1 j3-j2 *",
                "5k4/P9/10/10/10/10/10/10/10/5K4 b - - 0 41",
                "d1c3 d10c8 c3d1 c8d10 d1c3 d10c8 c3d1 c8d10 e2e4 0-1",
                "d1c3 d10c8 c3d1 c8d10 d1c3 d10c8 c3d1 c8d10 d1c3 *"
            })
    void soIsOneThatStopsInMidTurnOrIgnoresADraw(String record) {
        assertSurvives(records.readOne(record));
    }

    @Test
    void aPersonsEvaluationIsShownButIsNoVerdict() {
        assertThat(records.open(TestData.fault("coach-marks.pgn")).line().steps())
                .allMatch(step -> step.verdict() == null)
                .extracting(Study.Step::evaluation)
                .startsWith(null, "0.20", "0.10", null);
    }

    @Test
    void eachGameIsExportedInTheFormsThatItHas() {
        StudyExport chess = StudyExport.of(records.open(ANNOTATED), GAMES);
        assertThat(chess.plain()).endsWith("\n1. e4 e7 1-0\n");
        assertThat(chess.gameString()).isNull();
        String gameString = "Base;InProgress;White[2];wS1;bG1 -wS1";
        assertThat(StudyExport.of(records.open(gameString), GAMES).gameString()).isEqualTo(gameString);
        assertThat(StudyExport.of(records.open("wQ@0,0 bQ@1,0 w"), GAMES).gameString())
                .isNull();
    }

    @Test
    void aBrokenGameNamesItsFaultAndOpensUpToIt() {
        RecordImport.Contents contents = records.list("1. e4 e7\n2. d4\na9a5 *", null);
        RecordImport.Fault fault = contents.games().get(0).fault();
        assertThat(fault.line() + " " + fault.moveNumber() + " " + fault.move()).isEqualTo("3 2 a9a5");
        assertThat(contents.study().line().steps()).hasSize(3);
    }

    @Test
    void whatWasNotReadAsWrittenIsReported() {
        RecordImport.Contents contents = records.list(TestData.fault("null-move.pgn"), null);
        assertThat(contents.games().get(0).warnings())
                .extracting(RecordWarning::kind)
                .contains(RecordWarning.Kind.VARIATION_KEPT_AS_TEXT);
    }

    @Test
    void aFileOfManyGamesIsListedAndOneIsChosen() {
        String file = "[White \"Boris\"]\n\n1. e2e9 *\n\n" + ANNOTATED.repeat(3) + "[White \"Last\"]\n\n1. a3 *\n";
        RecordImport.Contents contents = records.list(file, null);
        assertThat(contents.games()).hasSize(5);
        assertThat(contents.games().get(0).fault().line()).isEqualTo(3);
        assertThat(contents.games().get(1).heading().first()).isEqualTo("Аня <b>");
        assertThat(contents.study()).isNull();
        assertThat(records.list(file, 4).study().tags()).containsExactly(new Study.Tag("White", "Last"));
        assertThat(records.list(file, 5).study()).isNull();
    }

    @Test
    void importIsBounded() {
        assertThatThrownBy(() -> records.list("x".repeat(RecordImport.MAX_LENGTH + 1), null))
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.code()).isEqualTo("record-too-large"));
        RecordImport.Contents many = records.list("Base;;;wS1\n".repeat(RecordImport.MAX_GAMES + 1), null);
        assertThat(many.games()).hasSize(RecordImport.MAX_GAMES);
        assertThat(many.truncated()).isTrue();
        RecordImport.Contents bushy = records.list("1. e4 " + "(1. d4) ".repeat(20_000), null);
        assertThat(bushy.games().get(0).fault().code()).isEqualTo("too-many-turns");
        assertThat(records.list("", null).games().get(0).fault().code()).isEqualTo("no-record");
    }
}
