package org.igroteka.hive.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.hive.rules.Drawing.assertRefused;

import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.hive.Hive;
import org.igroteka.testkit.RandomGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Move strings, position strings, GameStrings and ruleset ids. */
class HiveTextTest {
    private static final HiveRuleset ALL_PIECES = HiveRuleset.of(Hive.game(), "hive:mlp");
    private static final HivePosition ROW = ALL_PIECES.parse("wB1@0,0 wQ@1,0 bQ@2,0 w");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wB1 wB1-   | wB1 wQ
            wB1 -bQ    | wB1 wQ
            wB1 wQ1    | wB1 wQ
            wB1 wB1/   | wB1 \\wQ
            WB1   /wq  | wB1 /wQ
            wM1 -wB1   | wM -wB1
            wL1 wQ\\   | touches-enemy
            wL /wQ     | wL wB1\\
            wA -wB1    | bad-notation
            wA1        | bad-notation
            wA1 -wB1-  | bad-notation
            wQ2 wB1/   | piece-not-in-game
            """)
    void readsEverySpellingOfAMove(String text, String expected) {
        if (expected.contains(" ")) {
            assertThat(ROW.parseAction(text).notation()).isEqualTo(expected);
        } else {
            assertThatThrownBy(() -> ROW.parseAction(text))
                    .isInstanceOfSatisfying(
                            InputException.class, e -> assertThat(e.code()).isEqualTo(expected));
        }
    }

    @Test
    void aPieceThatStepsOffAStackNamesWhatItUncovers() {
        assertThat(ALL_PIECES
                        .parse("wQ@0,0 bQ+wB1@1,0 w")
                        .parseAction("wB1 wB1-")
                        .notation())
                .isEqualTo("wB1 bQ-");
    }

    @Test
    void anEditorMayLeaveOutNumbersAndUseAnyOrder() {
        assertThat(ALL_PIECES
                        .parse("  b wA@7,-3\twA1@8,-3 bQ1+wB@9,-3 wQ@6,-3 ")
                        .text())
                .isEqualTo("wQ@6,-3 wA2@7,-3 wA1@8,-3 bQ+wB1@9,-3 b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                          | BAD_POSITION
            wQ@0,0 bQ@1,0                               | BAD_POSITION
            wQ@0,0 bX@1,0 w                             | BAD_POSITION
            wQ@0,0 bQ@1,0 w b                           | BAD_POSITION
            wQ@0,0 bM@1,0 w                             | PIECE_NOT_IN_GAME
            wQ@0,0 bQ@1,0 wQ@2,0 w                      | DUPLICATE_PIECE
            wS@0,0 bQ@1,0 wS@2,0 wS@3,0 w               | DUPLICATE_PIECE
            wQ@0,0 bQ@0,0 w                             | DUPLICATE_CELL
            wQ@0,0 bQ@2,0 w                             | HIVE_NOT_CONNECTED
            wQ@0,0 bQ@32,0 w                            | HIVE_NOT_CONNECTED
            wQ@0,0 bQ+wA@1,0 w                          | BAD_STACK
            wA@0,0 wA@1,0 wA@2,0 wS@3,0 bQ@4,0 b        | QUEEN_MISSING
            wA@0,0 bQ+wB@1,0 b                          | QUEEN_MISSING
            b                                           | WRONG_TURN
            wQ@0,0 w                                    | WRONG_TURN
            bQ@0,0 w                                    | WRONG_TURN
            wQ@0,0 bQ@1,0 w frozen=wA1                  | BAD_FROZEN
            wQ@0,0 bQ@1,0 w frozen=wQ                   | BAD_FROZEN
            Base+X                                      | BAD_GAME_STRING
            Base;wS1;bS1 wS1-                           | BAD_GAME_STRING
            Base;InProgress;White[2];wS1;bS1 wS1        | PLACED_ON_TOP
            """)
    void refusesAnImpossiblePositionWithItsCause(String text, Refusal cause) {
        assertRefused(() -> HiveRuleset.base(Hive.game()).parse(text), cause);
    }

    @Test
    void aGameStringSuppliesExpansionsButMayNotContradictThem() {
        assertThat(HiveRuleset.of(Hive.game(), "hive:tournament")
                        .parse("Base+PM")
                        .ruleset()
                        .id())
                .isEqualTo("hive:mp,tournament");
        assertRefused(() -> ALL_PIECES.parse("Base+M"), Refusal.GAME_TYPE_CONFLICT);
    }

    @Test
    void aGameStringMayOpenWithAQueenAndLeaveItsHeaderEmpty() {
        HiveRuleset tournament = HiveRuleset.of(Hive.game(), "hive:tournament");
        GameRecord game = GameString.read(tournament, "Base;;;wQ");
        assertThat(game.position().ruleset().id()).isEqualTo("hive");
        assertThat(GameString.write(game)).isEqualTo("Base;InProgress;Black[1];wQ");
        assertRefused(() -> tournament.parse("Base;;black[1];wQ").play("bQ wQ-"), Refusal.QUEEN_CANNOT_OPEN);
    }

    @Test
    void aGameStringMayGoPastARepetition() {
        String drawn = "Base;Draw;White[4];wQ;bQ wQ-" + ";wQ \\bQ;bQ wQ-".repeat(2);
        assertThat(GameString.write(GameString.read(HiveRuleset.base(Hive.game()), drawn)))
                .isEqualTo(drawn);
        assertThat(GameString.state(GameString.read(HiveRuleset.base(Hive.game()), drawn + ";wA1 -wQ")))
                .isEqualTo("InProgress");
    }

    @Test
    void aWrittenGameReadsBack() {
        GameRecord game = RandomGames.play(ALL_PIECES, 3, 120);
        assertThat(GameString.read(HiveRuleset.base(Hive.game()), GameString.write(game))
                        .positions())
                .isEqualTo(game.positions());
    }

    @ParameterizedTest
    @ValueSource(strings = {"hive:tournament,plm", "hive:m,l,p,tournament"})
    void optionsComeInAnyOrder(String id) {
        assertThat(HiveRuleset.of(Hive.game(), id).id()).isEqualTo("hive:mlp,tournament");
    }
}
