package org.igroteka.hive.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.igroteka.core.Game;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.AnnotatedTurn;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.record.RecordException;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.hive.Hive;
import org.igroteka.testkit.RecordContract;
import org.igroteka.testkit.Records;
import org.igroteka.testkit.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HivePgnTest extends RecordContract {
    private static final String OPENING = "1. wS1\n2. bG1 wS1-\n3. wQ -wS1\n4. bQ bG1-\n";

    @Override
    protected Game game() {
        return Hive.game();
    }

    private static AnnotatedGame read(String file) {
        return Records.read(file, Hive.game()).game();
    }

    @Test
    void aPlainExportHasOnlyWhatMzingaAndHivegameBothRead() {
        AnnotatedGame game = read("""
                [White "Anna"]
                [Termination "resignation"]

                1. wL {first} 2. bG1 wL\\! (2. bS1 -wL) 0-1
                """);
        assertThat(Pgn.write(game.mainLineOnly())).isEqualTo("""
                [Event "?"]
                [Site "?"]
                [Date "????.??.??"]
                [Round "?"]
                [White "Anna"]
                [Black "?"]
                [Result "0-1"]
                [Variant "Hive"]
                [Ruleset "hive:l,tournament"]
                [GameType "Base+L"]
                [Termination "normal"]
                [TerminationReason "resignation"]

                1. wL
                2. bG1 wL\\

                BlackWins
                """);
        assertThat(Pgn.write(game)).endsWith("1. wL\n{ first }\n2. bG1 wL\\ $1\n(2. bS1 -wL)\n\nBlackWins\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [GameType "Base"] 1. wS1 2. bG1 wS1-          | hive:tournament
            [GameType "Base"] 1. wQ 2. bG1 wQ-            | hive
            [GameType "Base+PM"] 1. wS1 2. bQ wS1-        | hive:mp
            1. wM1 2. bL1 wM1- 3. wQ1 -wM1 4. bP1 bL1-    | hive:mlp,tournament
            [Variant "Hive"] [GameType "Base+L"] 1. wS1   | hive:l
            [gametype "base+m"] 1. wS1 . 2. bG1 wS1-      | hive:m,tournament
            Base+L;InProgress;black[1];wQ                 | hive:l
            Base;;;wS1;bG1 wS1-;                          | hive:tournament
            wP;bG1 wP-                                    | hive:p,tournament
            wQ@0,0 bM@1,0 w                               | hive:m
            """)
    void findsTheRuleset(String file, String ruleset) {
        assertThat(read(file).start().ruleset().id()).isEqualTo(ruleset);
    }

    @ParameterizedTest
    @CsvSource({
        "WhiteWins,1-0",
        "BlackWins,0-1",
        "Draw,1/2-1/2",
        "InProgress,*",
        "1-0,1-0",
        "½-½,1/2-1/2",
        "error parsing result,*"
    })
    void takesTheResultFromTheTagOrTheLastLine(String written, String score) {
        String tag = "[Result \"" + score + "\"]";
        assertThat(Pgn.write(read("[Result \"" + written + "\"]\n\n" + OPENING)))
                .contains(tag);
        assertThat(Pgn.write(read(OPENING + "\n" + written))).contains(tag);
        assertThat(Pgn.write(read(OPENING + written))).contains(tag);
    }

    @Test
    void aCommentMaySpanLinesAndEndInABackslash() {
        AnnotatedGame game = read("1. wS1\n{Better:\n2. bG1 wS1\\}\n2. bQ wS1-");
        assertThat(game.mainLine().turns())
                .extracting(AnnotatedTurn::comment)
                .containsExactly("Better:\n2. bG1 wS1\\", "");
    }

    @Test
    void readsMovesNumberedInPairs() {
        assertThat(read("1. wS1 bG1 wS1- 2. wQ -wS1 bQ bG1-")).isEqualTo(read(OPENING));
    }

    @Test
    void renumbersPiecesPlacedOutOfOrder() {
        assertThat(read("Base;;;wG3;bA2 wG3-;wG1 -wG3;bQ bA2-;wQ \\wG1;bA1 bQ-;wG2 /wG1"))
                .isEqualTo(read("Base;;;wG1;bA1 wG1-;wG2 -wG1;bQ bA1-;wQ \\wG2;bA2 bQ-;wG3 /wG2"));
    }

    @Test
    void aVariationRenumbersForItself() {
        assertThat(read("1. wS1 2. bG1 wS1- 3. wA2 -wS1 (3. wA3 -wS1 4. bQ bG1- 5. wQ -wA3) 4. bQ bG1- 5. wQ -wA2"))
                .isEqualTo(read(
                        "1. wS1 2. bG1 wS1- 3. wA1 -wS1 (3. wA1 -wS1 4. bQ bG1- 5. wQ -wA1) 4. bQ bG1- 5. wQ -wA1"));
    }

    @Test
    void aPieceMayBeItsOwnReference() {
        String opening = "Base;;;wQ;bQ wQ-;wB1 \\wQ;bB1 bQ-;";
        assertThat(read(opening + "wB1 wB1-")).isEqualTo(read(opening + "wB1 wQ/"));
    }

    @Test
    void suppliesAForcedPass() {
        assertThat(read(SampleGames.UP_TO_FORCED_PASS + ";wA1 -wQ"))
                .isEqualTo(read(SampleGames.UP_TO_FORCED_PASS + ";pass;wA1 -wQ"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"WhiteWins", "InProgress", "Draw"})
    void keepsEveryMoveAndTheResultPastAThirdRepetition(String state) {
        String shuffle = ";wQ \\wS1;bQ bG1/;wQ -wS1;bQ bG1-";
        String text = "Base;" + state + ";White[11];wS1;bG1 wS1-;wQ -wS1;bQ bG1-" + shuffle.repeat(4);
        AnnotatedGame game = read(Pgn.write(read(text)));
        assertThat(Catalogue.of(game()).dialect(game()).gameString(game.replay(), game.outcome()))
                .contains(text);
    }

    @Test
    void followsAHiveThatDriftsFarAcrossTheTable() {
        List<String> moves = SampleGames.drift(700);
        AnnotatedGame game = read("Base;;;" + String.join(";", moves));
        assertThat(game.mainLine().turns()).hasSize(700);
        assertThat(game.replay().position().text()).containsPattern("\\d{3}");
        assertThat(read(Pgn.write(game))).isEqualTo(game);
    }

    @Test
    void anIllegalMoveIsRefusedWithItsLineNumberAndRule() {
        RecordException error = Records.read("[GameType \"Base\"]\n\n" + OPENING + "5. wS1 bQ-\n6. pass", game())
                .error();
        assertThat(error).hasMessage("line 7, move 5: 'wS1 bQ-': lifting wS1 would split the hive");
        assertThat(error.code()).isEqualTo("splits-hive");
        assertThat(error.line()).isEqualTo(7);
        assertThat(error.moveNumber()).hasValue(5);
        assertThat(error.gameSoFar()).contains(read(OPENING));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\";\"", ",", "\t", " ; ", ";;"})
    void readsAGameStringThatASpreadsheetHasSaved(String separator) {
        String clean = "Base+M;Draw;White[2];wS1;bM wS1-";
        assertThat(read('"' + clean.replace(";", separator) + "\"\n;;;;\n")).isEqualTo(read(clean));
    }

    @Test
    void aDamagedLineAmongGameStringsIsReported() {
        Records records = Records.read("Base;;;wS1\nlost\nBase;;;wS1;wS2 wS1-\nBase+X;;;wS1\nBase;;;wG1\n", game());
        assertThat(records.games()).hasSize(2);
        assertThat(records.errors()).extracting(RecordException::line).containsExactly(2, 3, 4);
    }

    @Test
    void aMutatedGameStringGivesAGameOrOurOwnError() {
        assertSurvivesMutation("Base+MLP;InProgress;White[3];wG2;bP wG2-;wQ -wG2;bQ bP/", 500);
    }

    @Test
    void aMutatedSgfGivesAGameOrOurOwnError() {
        assertSurvivesMutation(SgfTest.RESIGNED, 500);
    }

    @Test
    void aLabelBeforeAGameStringDoesNotHideIt() {
        Records records = Records.read(TestData.fault("titled-list.txt"), game());
        assertThat(records.errors()).isEmpty();
        assertThat(records.games())
                .extracting(read -> Records.turns(read).get(0))
                .containsExactly("wS1", "wG1", "wA1", "wB1");
    }

    @Test
    void aGameStringWithFewerMovesThanItsTurnIsCutShort() {
        assertThat(Records.read("Base;WhiteWins;Black[9];wS1;bG1 -wS1", game()).error())
                .hasMessage("line 1, move 3: the game is cut short: Black[9] means 17 moves, and there are 2");
    }

    @Test
    void aGameStringMayBeWrappedAnywhereAmongItsMoves() {
        String header = "Base;WhiteWins;Black[4];";
        String moves = SampleGames.UP_TO_FORCED_PASS.replace("Base;;;", "");
        String next = "\nwG1;bG1 -wG1\n";
        List<AnnotatedGame> expected =
                Records.read(header + moves + next, game()).games();
        assertThat(expected).hasSize(2);
        for (int at = 0; at < moves.length(); at++) {
            String wrapped = header + moves.substring(0, at).strip() + "\n"
                    + moves.substring(at).strip() + next;
            Records records = Records.read(wrapped, game());
            assertThat(records.errors()).as(wrapped).isEmpty();
            assertThat(records.games()).as(wrapped).isEqualTo(expected);
        }
    }

    @Test
    void aForcedPassThatIsLeftOutMayKeepItsNumber() {
        String moves = "1. wQ 2. bQ wQ- 3. wB1 \\wQ 4. bQ wQ\\ 5. wB1 wQ 6. bQ wQ- 7. wB1 bQ ";
        assertThat(read(moves + "9. wA1 -wQ")).isEqualTo(read(moves + "8. pass 9. wA1 -wQ"));
    }
}
