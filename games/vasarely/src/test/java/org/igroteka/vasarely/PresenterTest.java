package org.igroteka.vasarely;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.vasarely.Diagrams.listed;

import java.util.Map;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Mark;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.vasarely.view.VasarelyBoard;
import org.igroteka.vasarely.view.VasarelyBoard.Stuck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresenterTest {
    private final Presenter presenter = Catalogue.of(Vasarely.game()).presenter(Vasarely.game());

    @Test
    void theBoardNamesEachPieceAndTheCheck() {
        Position position = listed("Kf1 kj10 rf8", "w");
        assertThat(presenter.board(position))
                .isEqualTo(new VasarelyBoard(Map.of("f1", "K", "j10", "k", "f8", "r"), "f1", Map.of()));
        assertThat(presenter.aids(position)).containsExactly(Mark.threat("f8", "f1"));
    }

    @ParameterizedTest
    @CsvSource({
        "Ka1 Rb1 Pa2 Pb2 kj10, a1, BLOCKED",
        "Ka1 Pa3 pa4 kj10, a3, BLOCKED",
        "Ka1 Na2 ra10 kj10, a2, PINNED",
        "Ka1 Pj2 ra10 kj10, j2, CANNOT_ANSWER_CHECK",
        "Ka1 Pa2 rb10 kj10, a1, NO_SAFE_CELL"
    })
    void aPieceWithNoMoveHasItsReason(String pieces, String cell, Stuck reason) {
        VasarelyBoard board = (VasarelyBoard) presenter.board(listed(pieces, "w"));
        assertThat(board.stuck()).isEqualTo(Map.of(cell, reason));
    }

    @Test
    void aRouteListsTheCellsPassedInOrder() {
        Position position = listed("Kf1 kj10 Ra10 Nc3", "b").play("Kj9");
        assertThat(presenter.move(position, new Action("a10a7"))).isEqualTo(new Move("a10a7", "a10", "a7", "a9 a8"));
        assertThat(presenter.move(position, new Action("c3d5")).via()).isEmpty();
    }

    @Test
    void threatsAreCapturesThatWinMaterial() {
        // The Orion on a5 hangs and a Vega attacks the Quasar, but the Vega on h4 is safely defended.
        Position position = listed("Kf1 Na5 Rd4 Pc3 Ph4 Pg3 kj10 ra9 rh9 pe5", "w");
        assertThat(presenter.aids(position))
                .containsExactlyInAnyOrder(Mark.threat("a9", "a5"), Mark.threat("e5", "d4"));
    }

    @Test
    void aMateInOneIsAThreat() {
        assertThat(presenter.aids(listed("Kj1 Pi2 Pj2 kj10 ra9", "w"))).containsExactly(Mark.threat("a9", "a1"));
    }

    @Test
    void pinsAreShownForBothSides() {
        Position position = listed("Kf1 Pf2 Rj2 kj10 pj9 rf8", "w");
        assertThat(presenter.aids(position)).containsExactlyInAnyOrder(Mark.pinned("f2"), Mark.pinned("j9"));
    }

    @Test
    void theColouredDiagramIsThePlainOneWithColoursForDots() {
        Position start = Vasarely.game().start();
        String plain = presenter.diagram(start, false);
        assertThat(plain.lines())
                .hasSize(12)
                .contains("10  r  b  h  n  q  k  n  h  b  r  10", " 1  R  B  H  N  Q  K  N  H  B  R  1");
        assertThat(presenter.diagram(start, true).replaceAll("\\e\\[[0-9;]*m", ""))
                .isEqualTo(plain.replace('.', ' '));
    }
}
