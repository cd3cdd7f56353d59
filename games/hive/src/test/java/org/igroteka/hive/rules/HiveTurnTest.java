package org.igroteka.hive.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.hive.rules.Drawing.assertRefused;
import static org.igroteka.hive.rules.Refusal.GAME_OVER;
import static org.igroteka.hive.rules.Refusal.LOWER_PIECE_FIRST;
import static org.igroteka.hive.rules.Refusal.MUST_PLACE_QUEEN;
import static org.igroteka.hive.rules.Refusal.NOT_TOUCHING_HIVE;
import static org.igroteka.hive.rules.Refusal.NOT_YOUR_PIECE;
import static org.igroteka.hive.rules.Refusal.PASS_NOT_ALLOWED;
import static org.igroteka.hive.rules.Refusal.PLACED_ON_TOP;
import static org.igroteka.hive.rules.Refusal.QUEEN_CANNOT_OPEN;
import static org.igroteka.hive.rules.Refusal.QUEEN_NOT_PLACED;
import static org.igroteka.hive.rules.Refusal.REFERENCE_NOT_ON_TABLE;
import static org.igroteka.hive.rules.Refusal.TOUCHES_ENEMY;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Position;
import org.igroteka.core.Reason;
import org.igroteka.core.Side;
import org.igroteka.hive.Hive;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Pieces;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Placing, passing and the ends of a game. */
class HiveTurnTest {
    private static final HiveRuleset ALL_PIECES = HiveRuleset.of(Hive.game(), "hive:mlp");

    @Test
    void aPlacedPieceTouchesAFriendAndNoEnemy() {
        Drawing.of("""
                        .   *   .
                          *   wQ  bQ
                            *   .
                        """)
                .movesToTheStars("wA1")
                .refuses("wA1 wQ/", TOUCHES_ENEMY, "2,1")
                .refuses("wB1 wQ", PLACED_ON_TOP, "1,1")
                .refuses("wA2 -wQ", LOWER_PIECE_FIRST)
                .refuses("bA1 bQ-", NOT_YOUR_PIECE)
                .refuses("wA1 -wG1", REFERENCE_NOT_ON_TABLE)
                .refuses("pass", PASS_NOT_ALLOWED);
    }

    @Test
    void aStackHasTheColourOfItsTop() {
        Drawing.of("""
                        .   *   *   *
                          *   wQ  bQ+wB  *
                            *   *   *
                        """).movesToTheStars("wA1");
    }

    @Test
    void theQueenOpensOnlyOutsideATournament() {
        assertThat(HiveRuleset.base(Hive.game())
                        .start()
                        .play("wQ")
                        .play("bQ wQ-")
                        .text())
                .isEqualTo("wQ@0,0 bQ@1,0 w");
        Position tournament = HiveRuleset.of(Hive.game(), "hive:tournament").start();
        assertRefused(() -> tournament.play("wQ"), QUEEN_CANNOT_OPEN);
        assertRefused(() -> tournament.play("wS1").play("bQ wS1-"), QUEEN_CANNOT_OPEN);
    }

    @Test
    void theQueenComesByTheFourthTurnAndNothingMovesBeforeIt() {
        Drawing drawing = Drawing.of("wA  wG  wS  bS  bG  bA")
                .refuses("wB1 -wA1", MUST_PLACE_QUEEN)
                .refuses("wA1 bA1-", QUEEN_NOT_PLACED);
        assertThat(drawing.position().legalActions())
                .isNotEmpty()
                .allMatch(move -> move.notation().startsWith("wQ "));
    }

    @Test
    void aPlayerWithNoMovePasses() {
        HivePosition position = Drawing.of("bA  wQ  bQ").position();
        assertThat(position.legalActions()).containsExactly(new Action("pass"));
        assertThat(position.play("pass").toAct()).isEqualTo(Side.SECOND);
    }

    @Test
    void aPlayerCanSurroundTheirOwnQueen() {
        Position after = Drawing.of("""
                        .   bA  bA
                          bG  wQ  .   wA
                            bG  bQ  bA
                        """).position().play("wA1 wQ-");
        assertThat(after.outcome()).contains(new Outcome.Win(Side.SECOND, new Reason("queen-surrounded")));
        assertThat(after.legalActions()).isEmpty();
        assertRefused(() -> after.play("pass"), GAME_OVER);
    }

    @Test
    void bothQueensAtOnceIsADraw() {
        Position after = Drawing.of("""
                        .   bA  .   bA
                          bG  wQ  bQ  bA
                            bG  wG  bG
                              .   .   wG
                        """).position().play("wG2 wQ/");
        assertThat(after.outcome()).contains(new Outcome.Draw(new Reason("both-queens-surrounded")));
    }

    @Test
    void theThirdOccurrenceDrawsThoughTheHiveHasShifted() {
        GameRecord game = GameRecord.from(ALL_PIECES.parse("wQ@0,0 bQ@1,0 w"));
        for (int lap = 0; lap < 2; lap++) {
            assertThat(game.outcome()).isEmpty();
            game = game.play("wQ \\bQ").play("bQ wQ-");
        }
        assertThat(game.position().text()).isEqualTo("wQ@2,-2 bQ@3,-2 w");
        assertThat(game.outcome()).contains(new Outcome.Draw(Reason.REPETITION));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wA1@0,0 wQ@1,0 bQ@2,0 wA2@3,0 w | wA2@0,0 wQ@1,0 bQ@2,0 wA1@3,0 w            | true
            wQ@0,0 bQ@1,0 w                 | wQ@0,0 bQ@1,0 b                            | false
            wQ@0,0 bQ@1,0 w                 | wQ@0,0 bQ@0,1 w                            | false
            wQ@0,0 bQ+wB1+bB1@1,0 w         | wQ@0,0 bQ+bB1+wB1@1,0 w                    | false
            wQ@0,0 wP@1,0 bQ@2,0 w          | wQ@0,0 wP@1,0 bQ@2,0 w frozen=bQ           | false
            wP@0,0 wQ@1,0 bQ@2,0 w          | wP@0,0 wQ@1,0 bQ@2,0 w frozen=bQ           | true
            wQ@0,0 bP@1,0 bQ@2,0 w          | wQ@0,0 bP@1,0 bQ@2,0 w frozen=wQ           | false
            wM@0,0 bM@1,0 bP@2,0 wQ@3,0 w   | wM@0,0 bM@1,0 bP@2,0 wQ@3,0 w frozen=wM    | true
            """)
    void repetitionCountsKindsStacksTheTurnAndAFreezeThatMatters(String one, String other, boolean same) {
        assertThat(ALL_PIECES
                        .parse(one)
                        .repetitionKey()
                        .equals(ALL_PIECES.parse(other).repetitionKey()))
                .isEqualTo(same);
    }

    @Test
    void aHiveDriftsWithoutBoundAndKeepsItsCoordinates() {
        Position position = ALL_PIECES.parse("wQ@0,0 bQ@1,0 w");
        for (int lap = 0; lap < 1_500; lap++) {
            position = position.play("wQ \\bQ").play("bQ wQ-");
        }
        assertThat(position.text()).isEqualTo("wQ@1500,-1500 bQ@1501,-1500 w");
    }

    @ParameterizedTest
    @CsvSource({"1,0", "0,1", "-1,1"})
    void aHiveOfAll28PiecesInALineDoesNotMeetItself(int east, int south) {
        List<String> names = new ArrayList<>();
        for (int rest = ALL_PIECES.roster(); rest != 0; rest &= rest - 1) {
            names.add(Pieces.name(Grid.first(rest)));
        }
        names.removeAll(List.of("wG1", "wA1"));
        names.add(0, "wG1");
        names.add("wA1");
        StringBuilder text = new StringBuilder("w");
        for (int i = 0; i < names.size(); i++) {
            text.append(" " + names.get(i) + "@" + new Hex(i * east, i * south));
        }
        HivePosition line = ALL_PIECES.parse(text.toString());
        int antMoves = 2 * 27 + 4 - 1;
        assertThat(line.legalActions()).hasSize(antMoves + 1);
        assertThat(line.perft(1)).isEqualTo(antMoves + 1);
        Hex beyond = new Hex(28 * east, 28 * south);
        assertThat(line.play(line.action("wG1", beyond)).hexOf("wG1")).contains(beyond);
        assertRefused(() -> line.action("wA1", new Hex(31, -1)), NOT_TOUCHING_HIVE);
    }
}
