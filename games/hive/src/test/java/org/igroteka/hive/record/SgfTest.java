package org.igroteka.hive.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.igroteka.core.Outcome;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.record.RecordException;
import org.igroteka.core.record.RecordWarning;
import org.igroteka.hive.Hive;
import org.igroteka.testkit.Records;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfTest {
    private static final String OPENING = "P0 dropb wS1 N 13 .|P0 done|P1 move B bG1 O 13 wS1-|P1 done";
    private static final String HEADER = "SU[Hive-PLM]DT[October 2, 2019]P0[id \"Ann\"]P1[id \"Anna\"]";

    static final String RESIGNED = sgf(HEADER + "RE[Game won by Anna]", OPENING + "|P0 resign|P0 done");

    /** A record with a node on each line from the third. The commands are written {@code P0 done|P1 pass}. */
    private static String sgf(String header, String commands) {
        StringBuilder sgf = new StringBuilder("(;\nGM[27]" + header + "\n");
        int number = 0;
        for (String command : commands.split("\\|", -1)) {
            sgf.append("; ")
                    .append(command.replaceFirst(" ", "[" + number++ + " "))
                    .append("]TM[9]\n");
        }
        return sgf.append(")\n").toString();
    }

    private static AnnotatedGame read(String file) {
        return Records.read(file, Hive.game()).game();
    }

    private static void assertPlays(String commands, String moves) {
        assertThat(Records.turns(read(sgf(HEADER, commands)))).isEqualTo(Records.turns(read("Base+MLP;;;" + moves)));
    }

    @Test
    void eachReferenceSgfGivesTheMovesAndResultOfItsPgn() throws IOException {
        List<Path> sgfs;
        try (Stream<Path> files = Files.list(TestData.othersRecords("hive"))) {
            sgfs = files.filter(file -> file.toString().endsWith(".sgf")).toList();
        }
        assertThat(sgfs).isNotEmpty();
        for (Path sgf : sgfs) {
            AnnotatedGame pgn = read(Files.readString(Path.of(sgf.toString().replace(".sgf", ".pgn"))));
            Records records = Records.read(Files.readAllBytes(sgf), Hive.game());
            assertThat(records.errors()).isEmpty();
            assertThat(records.games()).as(sgf.toString()).isNotEmpty().allSatisfy(game -> {
                assertThat(game.start()).isEqualTo(pgn.start());
                assertThat(game.mainLine()).isEqualTo(pgn.mainLine());
                assertThat(game.outcome()).isPresent().isEqualTo(pgn.outcome());
                assertThat(game.tags()).containsEntry("Date", pgn.tags().get("Date"));
            });
        }
    }

    @Test
    void readsTheHeader() {
        AnnotatedGame game = read(RESIGNED);
        assertThat(game.tags()).isEqualTo(Map.of("White", "Ann", "Black", "Anna", "Date", "2019.10.02"));
        assertThat(game.start().ruleset().id()).isEqualTo("hive:mlp,tournament");
    }

    @ParameterizedTest
    @CsvSource({"O 13,wS1-", "O 14,wS1/", "N 14,\\wS1", "M 13,-wS1", "M 12,/wS1", "N 12,wS1\\"})
    void trustsTheCoordinatesAndNotTheReference(String cell, String reference) {
        assertPlays("P0 DROPB WS1 n 13 .|P0 Done |P1 movedone B bM1 " + cell + " wA3\\\\", "wS1;bM " + reference);
    }

    @Test
    void aSingleBackslashBeforeTheBracketEndsTheMove() {
        assertPlays(
                "P0 movedone W wS1 N 13 .|P1 movedone B bQ N 12 wS1\\|P0 movedone W wQ N 14 .",
                "wS1;bQ wS1\\;wQ \\wS1");
    }

    @Test
    void onlyTheLastTentativeMoveCounts() {
        assertPlays(
                OPENING
                        + "|P0 pick W 0 wQ|P0 dropb wQ M 13 .|P0 pickb M 13 wQ|P0 drop W 0|P-1 vcr|P0 resign|P0 reset|P0 dropb wG1 M 12 .|P0 Undo"
                        + "|P0 dropb wA1 M 13 .|P0 pickb M 13 wA1|P0 dropb wA1 N 14 .|P0 done|P1 dropb bQ P 13 .",
                "wS1;bG1 wS1-;wA1 \\wS1");
    }

    @Test
    void theTableWrapsRound() {
        assertPlays("P0 movedone W wS1 Z 26 .|P1 movedone B bG1 A 1 .", "wS1;bG1 wS1/");
    }

    @Test
    void anOldFileLeavesOutTheColourEvenOfAThrownPiece() {
        assertPlays(
                "P0 dropb p N 13 .|P0 done|P1 dropb b1 O 13 .|P1 done|P0 dropb q O 14 .|P0 reset|P0 dropb q M 13 .|P0 done"
                        + "|P1 move B Q O 12 .|P1 reset|P1 move B Q P 13 .|P1 done|P0 pickb M 13 q|P0 dropb q N 14 .|P0 done"
                        + "|P1 dropb q P 14 .|P1 done|P0 pickb N 14 q|P0 dropb q O 14 .|P0 done|P1 movedone B Q P 15 ."
                        + "|P0 pickb O 13 b1|P0 pdropb b1 M 13 .|P0 done",
                "wP;bB1 wP-;wQ -wP;bQ bB1-;wQ \\wP;bQ bB1/;wQ wP/;bQ wQ/;bB1 -wP");
    }

    @Test
    void whoeverMovesFirstIsWhite() {
        AnnotatedGame game =
                read(sgf(HEADER, "P1 start P1|P1 movedone B bS1 N 13 .|P0 movedone W wQ O 13 .|P1 resign|P1 done"));
        assertThat(Records.turns(game)).containsExactly("wS1", "bQ wS1-");
        assertThat(game.tags()).containsEntry("White", "Anna");
        assertThat(game.outcome()).contains(new Outcome.Win(Side.SECOND, Reason.RESIGNATION));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P1 done",
                "P1 pass|P1 done",
                "P1 passdone",
                "P1 offerdraw|P1 done|P0 declinedraw|P0 done|P1 done"
            })
    void readsEveryFormOfAPass(String pass) {
        assertPlays(
                "P0 movedone W wQ N 13|P1 movedone B bQ O 13|P0 movedone W wB1 N 14|P1 movedone B bQ N 12"
                        + "|P0 movedone W wB1 N 13|P1 movedone B bQ O 13|P0 movedone W wB1 O 13|" + pass,
                SampleGames.UP_TO_FORCED_PASS.replace("Base;;;", "") + ";pass");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Game won by Ann;           |P0 resign|P0 done;                              0-1;     resignation
            Game won by Ann;           |P0 offerdraw|P0 done|P1 acceptdraw|P1 done;     1/2-1/2; agreement
            Game won by Ann;           |P0 offerdraw|P0 done|P1 declinedraw|P1 done;    1-0;     recorded
            '';                        |P1 winontime;                                   0-1;     time
            Игру выиграл Anna;         '';                                              0-1;     recorded
            Annが勝ちました;             '';                                              1-0;     recorded
            Ann resigned;              '';                                              0-1;     recorded
            Ann won, Anna resigned;    '';                                              1-0;     recorded
            Game won by Ann over Anna; '';                                              1-0;     recorded
            B+R;                       '';                                              0-1;     recorded
            Ничья;                     '';                                              1/2-1/2; recorded
            Peli päättyi tasan;        |P0 done;                                        1/2-1/2; recorded
            """)
    void takesTheResultFromTheLogAndThenFromTheProse(String prose, String ending, String score, String reason) {
        AnnotatedGame game = read(sgf(HEADER + "RE[" + prose + "]", OPENING + ending));
        assertThat(Pgn.write(game)).contains("[Result \"" + score + "\"]");
        assertThat(game.outcome().orElseThrow().reason().code()).isEqualTo(reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive-ultimate", "hive-pielm", "zertz"})
    void refusesOtherGamesByName(String name) {
        Records records = Records.read(sgf("SU[" + name + " 2 101]", OPENING) + RESIGNED, Hive.game());
        assertThat(records.errors())
                .singleElement()
                .satisfies(error -> assertThat(error).hasMessageStartingWith("line 2: '" + name));
        assertThat(records.games()).containsExactly(read(RESIGNED));
    }

    @ParameterizedTest
    @CsvSource({
        "P0 movedone W wQ P 13 .,touches-enemy",
        "P0 movedone W wQ C 3 .,not-touching-hive",
        "P0 movedone W wX P 13 .,bad-notation",
        "P0 dropb wQ,bad-record",
        "P0 swap,bad-record"
    })
    void aBadCommandIsRefusedWithItsLine(String command, String code) {
        RecordException error =
                Records.read(sgf(HEADER, OPENING + "|" + command), Hive.game()).error();
        assertThat(error).hasMessageStartingWith("line 7, move 3: ");
        assertThat(error.code()).isEqualTo(code);
    }

    @Test
    void aRecordThatBreaksOffDoesNotSwallowTheNext() {
        Records records =
                Records.read(RESIGNED.substring(0, RESIGNED.indexOf("resign")) + "\n" + RESIGNED, Hive.game());
        assertThat(records.errors()).hasSize(1);
        assertThat(records.games()).containsExactly(read(RESIGNED));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ann left the room", "Anna gave up against Ann", "Draw declined by Ann"})
    void anUnknownPhraseNamesNoWinner(String prose) {
        Records records = Records.read(sgf(HEADER + "RE[" + prose + "]", OPENING), Hive.game());
        assertThat(records.game().outcome()).isEmpty();
        assertThat(records.game().tags()).containsEntry("ResultText", prose);
        assertThat(records.warnings()).hasSize(1);
    }

    @Test
    void columnsGoOnPastEitherEdge() {
        assertThat(Records.read(TestData.fault("column-past-edge.sgf"), Hive.game())
                        .games())
                .extracting(game -> String.join(";", Records.turns(game)))
                .containsExactly("wS1;bS1 -wS1;wQ wS1-;bQ -bS1", "wS1;bS1 wS1-;wQ -wS1;bQ bS1-");
    }

    @Test
    void aPassAfterTheEndIsDropped() {
        AnnotatedGame game = read(TestData.fault("pass-after-the-end.sgf"));
        assertThat(game.mainLine().turns()).hasSize(11);
        assertThat(game.outcome().orElseThrow().isWinFor(Side.FIRST)).isTrue();
        assertThat(read("Base;;;" + String.join(";", Records.turns(game)) + ";pass")
                        .mainLine())
                .isEqualTo(game.mainLine());
    }

    @Test
    void anEditBeforeTheFirstMoveSetsUpTheStart() {
        AnnotatedGame game = read(TestData.fault("edited-start.sgf"));
        assertThat(game.start().text()).isEqualTo("wQ@0,0 bQ@1,0 w");
        assertThat(Records.turns(game)).containsExactly("wA1 -wQ");
    }

    @Test
    void anEditMayStackAndRemovePiecesAndLetBlackStart() {
        AnnotatedGame game = read(sgf(
                HEADER,
                "P0 edit|P0 dropb wQ N 13|P0 dropb bQ O 14|P0 dropb wB1 O 14|P0 dropb bA1 N 14"
                        + "|P0 dropb bG1 P 15|P0 pickb P 15 bG1|P0 drop B 2|P0 start P1|P1 movedone B bA1 M 13"));
        assertThat(game.start().text()).isEqualTo("bA1@0,-1 bQ+wB1@1,-1 wQ@0,0 b");
        assertThat(game.tags()).containsEntry("White", "Ann");
        assertThat(Records.turns(game)).containsExactly("bA1 -wQ");
    }

    @Test
    void anEditInMidGameIsRefusedUnlessItChangesNothing() {
        assertPlays(OPENING + "|P0 edit|P0 start P0|P0 movedone W wQ M 13", "wS1;bG1 wS1-;wQ -wS1");
        RecordException error = Records.read(
                        sgf(HEADER, OPENING + "|P0 edit|P0 dropb wQ M 13|P0 start P1"), Hive.game())
                .error();
        assertThat(error).hasMessageContaining("edited in mid-game");
        assertThat(Records.turns(error.gameSoFar().orElseThrow())).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ";W[wS1];B[bG1 \\wS1];W[wQ wS1\\]",
                ";W[1 movedone W wS1 N 13];B[dropb bG1 N 14];B[done];W[wQ wS1\\\\]"
            })
    void movesMayStandInTheStandardProperties(String nodes) {
        AnnotatedGame game = read("(;GM[27]PW[Ann]PB[Bob]" + nodes + ")");
        assertThat(Records.turns(game)).containsExactly("wS1", "bG1 \\wS1", "wQ wS1\\");
        assertThat(game.tags()).containsEntry("Black", "Bob");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(;W[wS1])(;W[wG1])", ";P0[1 dropb wS1 N 13];P1[2 dropb bG1 O 13]"})
    void movesThatAreLeftOutAreReported(String nodes) {
        assertThat(Records.read("(;GM[27]" + nodes + ")", Hive.game()).warnings())
                .extracting(RecordWarning::kind)
                .containsExactly(RecordWarning.Kind.MOVES_NOT_READ);
    }
}
