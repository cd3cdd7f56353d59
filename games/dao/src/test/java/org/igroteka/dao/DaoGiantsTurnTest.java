package org.igroteka.dao;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.dao.Checks.actions;
import static org.igroteka.dao.Checks.after;
import static org.igroteka.dao.Checks.assertRefused;
import static org.igroteka.dao.Checks.board;
import static org.igroteka.dao.Diagrams.giantsToMove;
import static org.igroteka.dao.Diagrams.position;
import static org.igroteka.dao.Diagrams.ridersToMove;

import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.junit.jupiter.api.Test;

class DaoGiantsTurnTest {
    private static final String HELD = """
            . R R
            . R R
            . . .
            """;

    private final Position crowded = giantsToMove("""
            . . . . .
            . R G r .
            . G R r .
            . . . . .
            """);

    @Test
    void aGiantStepsOneCellAndStaysOnTheBoardAndOffOtherGiants() {
        Position position = giantsToMove("""
                . . G G
                G G G G
                G G . .
                """);
        assertThat(actions(position, "Ga1-")).containsExactly("Ga1-a2");
        assertRefused(position, "Ga1-b1", "giant-blocked", "c2", "d2", "c3", "d3");
        assertRefused(position, "Ga1-a3", "giant-step-too-far", "a3");
        assertRefused(position, "Gc2-d3", "giant-step-too-far", "d3");
        assertRefused(position, "Ga12-a13", "off-board", "a12", "b12", "a13", "b13");
        assertRefused(position, "Gb2-b3", "no-giant", "a1");
        assertRefused(position, "Gg7-g8", "no-giant", "g7");
    }

    @Test
    void aStepCarriesItsRidersAlong() {
        Position stepped = crowded.play("Gb2-b3");
        assertThat(board(stepped).riders()).contains("b4", "c3", "d2", "d3").doesNotContain("b3", "c2");
        assertThat(stepped.toAct()).isEqualTo(Side.SECOND);
    }

    @Test
    void aStepFlingsTheRidersInItsWayAndTheGiantsLandEach() {
        Position flung = crowded.play("Gb2-c2");
        assertThat(board(flung).airborne()).isEqualTo(2);
        assertThat(board(flung).riders()).hasSize(23).contains("c3", "d2").doesNotContain("d3");
        assertThat(flung.isTurnStart()).isFalse();
        assertRefused(flung, "Gc2-c3", "must-land");

        Position oneLanded = flung.play("@g7");
        assertThat(oneLanded.toAct()).isEqualTo(Side.FIRST);
        assertThat(oneLanded.play("@k3").toAct()).isEqualTo(Side.SECOND);
    }

    @Test
    void aRiderLandsInTheCountryOnNeitherARiderNorAGiant() {
        Position flung = after(crowded, "Gb2-c2,@g7");
        assertRefused(flung, "@b3", "landing-outside-country", "b3");
        assertRefused(flung, "@d3", "landing-on-giant", "d3");
        assertRefused(flung, "@g7", "cell-occupied", "g7");
        assertRefused(crowded, "@g7", "nothing-to-land");
    }

    @Test
    void otherZonesMoveTheLandingCells() {
        Position thrown =
                position("dao:country=a1-g6,capital=e4-f5", "g 1", "G G\nR G").play("xa1");
        assertThat(actions(thrown, "@")).hasSize(7 * 6 - 4).contains("@c1", "@g6");
        assertRefused(thrown, "@g7", "landing-outside-country", "g7");
    }

    @Test
    void aGiantThrowsOnlyItsOwnRiders() {
        assertThat(actions(crowded, "x")).containsExactlyInAnyOrder("xb3", "xc2");
        assertThat(board(crowded.play("xb3")).airborne()).isEqualTo(1);
        assertRefused(crowded, "xd2", "rider-not-on-giant", "d2");
        assertRefused(crowded, "xb2", "no-rider", "b2");
        assertRefused(crowded, "d2-e2", "giants-turn");
    }

    @Test
    void aHeldGiantDoesNothing() {
        assertRefused(giantsToMove(HELD), "Gb2-a2", "giant-held", "b2", "c2", "b3", "c3");
        assertRefused(giantsToMove(HELD), "xc3", "giant-held", "b2", "c2", "b3", "c3");
    }

    @Test
    void withHeldThrowItMayThrowButNotStep() {
        Position position = position("dao:held-throw", "g 1", HELD);
        assertThat(actions(position, "x")).hasSize(4);
        assertRefused(position, "Gb2-a2", "giant-held", "b2", "c2", "b3", "c3");
    }

    @Test
    void aGiantIsFreeAgainOnceARiderLeaves() {
        Position left = after(ridersToMove(HELD), "b2-b1,c11-c10,d11-d10");
        assertThat(actions(left, "Gb2-")).hasSize(4);
    }
}
