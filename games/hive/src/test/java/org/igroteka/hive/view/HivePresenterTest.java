package org.igroteka.hive.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Mark;
import org.igroteka.core.spi.Move;
import org.igroteka.hive.Hive;
import org.igroteka.hive.rules.HiveRuleset;
import org.igroteka.hive.view.HiveBoard.Stuck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HivePresenterTest {
    private final HivePresenter presenter = new HivePresenter();

    private static Position position(String text) {
        return HiveRuleset.of(Hive.game(), "hive:p").parse(text);
    }

    @Test
    void aMoveShowsItsShortestRoute() {
        Position row = position("wA1@0,0 wQ@1,0 bQ@2,0 w");
        assertThat(presenter.move(row, new Action("wA1 bQ/")))
                .isEqualTo(new Move("wA1 bQ/", "0,0", "3,-1", "1,-1 2,-1"));
        assertThat(presenter.move(row, new Action("wG1 -wA1"))).isEqualTo(new Move("wG1 -wA1", "hand:wG1", "-1,0", ""));
    }

    @Test
    void aThrowIsListedEvenWhereThePieceCouldWalk() {
        Position row = position("wQ@0,0 wP@1,0 bQ@2,0 w");
        assertThat(presenter.board(row).carries())
                .hasSize(8)
                .contains(new HiveBoard.Throw("wQ \\wP", "1,0", "0,0", "1,-1"));
        assertThat(presenter.move(row, new Action("wQ \\wP")).via()).isEmpty();
        assertThat(presenter.move(row, new Action("bQ \\wP")).via()).isEqualTo("1,0");
    }

    @Test
    void theBoardHoldsStacksAndHands() {
        HiveBoard board = presenter.board(position("wA1@-1,0 wA2@-2,0 wA3@-3,0 bQ+bB1@0,0 w"));
        assertThat(board.stacks()).contains(new HiveBoard.Stack("0,0", List.of("bQ", "bB1")));
        assertThat(board.hands().first()).containsExactly("wQ", "wS1", "wS2", "wB1", "wB2", "wG1", "wG2", "wG3", "wP");
        assertThat(board.mustPlaceQueen()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wA1@0,0 bA1@1,0 w                                      | 0,0      | QUEEN_NOT_PLACED
            wQ@0,0 bQ@1,0 bP@2,0 wA1@3,0 w frozen=wA1              | 3,0      | FROZEN
            wQ@0,0 wA1@1,0 bQ@2,0 w                                | 1,0      | PINNED
            wQ@0,0 bQ@1,0 bM@2,0 wM@3,0 w                          | 3,0      | MOSQUITO_ALONE
            wQ@0,0 bQ@1,0 bA1@1,-1 bA2@0,-1 bA3@-1,0 bS1@-1,1 w    | 0,0      | HEMMED_IN
            wA1@0,0 wA2@1,0 wA3@2,0 bQ@3,0 w                       | hand:wG1 | MUST_PLACE_QUEEN
            w                                                      | hand:wQ  | QUEEN_CANNOT_OPEN
            bA1@-1,0 wQ@0,0 bQ@1,0 w                               | hand:wA1 | NO_PLACE
            """)
    void aPieceWithNoMoveHasItsReason(String text, String cell, Stuck reason) {
        Position position = HiveRuleset.of(Hive.game(), "hive:mp,tournament").parse(text);
        assertThat(presenter.board(position).stuck()).containsEntry(cell, reason);
    }

    @Test
    void aPieceThatCanMoveOrWaitsBehindItsTwinIsNotStuck() {
        assertThat(presenter.board(position("wQ@0,0 wA1@1,0 bQ@2,0 w")).stuck()).containsOnlyKeys("1,0");
    }

    @Test
    void aidsShowPinsAndMovesThatCloseInOnTheQueen() {
        assertThat(presenter.aids(position("wQ@0,0 bQ@1,0 bG1@2,0 w")))
                .containsExactlyInAnyOrder(Mark.pinned("1,0"), Mark.threat("2,0", "-1,0"));
    }

    @Test
    void theDiagramDrawsRowsOffsetAndOpensStacks() {
        assertThat(presenter.diagram(position("wQ@0,0 bQ+wB1@1,0 bA1@0,1 w"), false))
                .startsWith("""
                   wQ    wB1*

                      bA1

                * From the bottom: bQ wB1
                White's hand: wS1""");
    }
}
