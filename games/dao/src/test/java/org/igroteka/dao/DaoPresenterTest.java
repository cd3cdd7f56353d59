package org.igroteka.dao;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.dao.Checks.DAO;
import static org.igroteka.dao.Checks.board;
import static org.igroteka.dao.Diagrams.giantsToMove;
import static org.igroteka.dao.Diagrams.position;

import org.igroteka.core.Position;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Mark;
import org.igroteka.core.spi.Move;
import org.igroteka.dao.view.DaoBoard;
import org.junit.jupiter.api.Test;

class DaoPresenterTest {
    private final Position position = giantsToMove("""
            . . . . G G . . . . . . .
            . . . . G G . . . . . . .
            . . . . . . . . . . . . .
            R R . . . . . . . . . R R
            R R . . . . . . . . r G R
            """);

    @Test
    void aidsShowHeldGiantsWinningStepsAndHolds() {
        assertThat(Catalogue.of(DAO).presenter(DAO).aids(position))
                .contains(Mark.held("a1"), Mark.threat("e4", "e5"), Mark.threat("k1", "l1"))
                .noneMatch(mark -> mark.kind() == Mark.Kind.HELD && !mark.cell().equals("a1"));
        assertThat(Catalogue.of(DAO).presenter(DAO).aids(DAO.start())).isEmpty();
    }

    @Test
    void theBoardGivesTheZonesAndEachGiantsLoad() {
        DaoBoard board = board(position);
        assertThat(board.country()).isEqualTo(new DaoBoard.Corners("c3", "k11"));
        assertThat(board.capital()).isEqualTo(new DaoBoard.Corners("e5", "i9"));
        assertThat(board.giants()).contains(new DaoBoard.Giant("a1", 4, true), new DaoBoard.Giant("l1", 3, false));
    }

    @Test
    void aThrowGoesNowhereAndALandingComesFromNowhere() {
        assertThat(Catalogue.of(DAO).presenter(DAO).moves(position)).contains(new Move("xm1", "m1", null, ""));
        assertThat(Catalogue.of(DAO).presenter(DAO).moves(position.play("xm1")))
                .contains(new Move("@c3", null, "c3", ""));
    }

    @Test
    void theDiagramReadsWithoutColour() {
        assertThat(Catalogue.of(DAO).presenter(DAO).diagram(position, false))
                .contains(" 5  .  .  +  +  G  G  *  *  *  +  +  .  .\n", " 1  R  R  .  .  .  .  .  .  .  .  r  G  R\n");
    }
}
