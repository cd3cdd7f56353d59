package org.igroteka.dao;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.dao.Checks.DAO;
import static org.igroteka.dao.Checks.actions;
import static org.igroteka.dao.Checks.after;
import static org.igroteka.dao.Checks.assertRefused;
import static org.igroteka.dao.Checks.board;
import static org.igroteka.dao.Diagrams.position;
import static org.igroteka.dao.Diagrams.ridersToMove;

import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.Move;
import org.junit.jupiter.api.Test;

class DaoRidersTurnTest {
    private static final String LADDER = """
            . . . . . .
            . . . r . .
            . . r . . .
            r r . . . .
            """;

    @Test
    void jumpsChainAndTurnAndMayStopAnywhere() {
        Position position = ridersToMove(LADDER);
        assertThat(actions(position, "a1-")).containsExactlyInAnyOrder("a1-a2", "a1-c1", "a1-c3", "a1-e3");
        assertThat(Catalogue.of(DAO).presenter(DAO).move(position, new Action("a1-e3")))
                .isEqualTo(new Move("a1-e3", "a1", "e3", "c1 c3"));
        assertRefused(position, "a1-b2", "no-route", "a1", "b2");
        assertRefused(position, "a1-a3", "no-route", "a1", "a3");
        assertRefused(position, "a1-b1", "cell-occupied", "b1");
        assertRefused(position, "a2-a3", "no-rider", "a2");
        assertRefused(position, "Ga12-a11", "riders-turn");
    }

    @Test
    void aRingOfJumpsNeverReturnsAndTwoRoutesAreOneAction() {
        Position position = ridersToMove("""
                . r .
                r . r
                r r .
                """);
        assertThat(actions(position, "a1-")).containsExactlyInAnyOrder("a1-c1", "a1-a3", "a1-c3");
        assertRefused(position, "a1-a1", "rider-must-move", "a1");
    }

    @Test
    void aJumpClearsOneRiderOnlyAndDoesNotWrapRoundTheEdge() {
        Position position = ridersToMove("""
                r . . . . . . . . . . . .
                r r r . . . . . . . . r r
                """);
        assertThat(actions(position, "a1-")).containsExactly("a1-a3");
        assertThat(actions(position, "l1-")).containsExactlyInAnyOrder("l1-k1", "l1-l2");
    }

    @Test
    void giantsNeitherBlockARiderNorServeAsAHurdle() {
        Position position = ridersToMove("""
                r G G . .
                r R G r .
                """);
        assertThat(actions(position, "a1-")).containsExactlyInAnyOrder("a1-a3", "a1-c1", "a1-e1");
        assertThat(actions(position, "a2-")).containsExactlyInAnyOrder("a2-a3", "a2-b2");
    }

    @Test
    void threeDifferentRidersMoveAndThenTheRoundGrows() {
        Position two = after(ridersToMove(LADDER), "a1-c1,b1-d1");
        assertThat(board(two).moved()).containsExactly("c1", "d1");
        assertRefused(two, "c1-b1", "rider-already-moved", "c1");
        assertRefused(two, "d1-e1", "rider-already-moved", "d1");
        assertThat(two.play("d3-d4").text()).endsWith(" g 2");
    }

    @Test
    void withSingleJumpATurnIsThreeStepsOrOneChain() {
        Position position = position("dao:single-jump", "r 1", LADDER);
        assertThat(position.play("a1-e3").text()).endsWith(" g 2");
        assertRefused(position.play("d3-d4"), "a1-c1", "jump-after-step", "a1", "c1");
        assertThat(after(position, "d3-d4,a1-a2").toAct()).isEqualTo(Side.SECOND);
        assertThat(after(position, "d3-d4,a1-a2,b1-a1").toAct()).isEqualTo(Side.FIRST);
    }
}
