package org.igroteka.vasarely;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.vasarely.Diagrams.drawn;
import static org.igroteka.vasarely.Diagrams.listed;
import static org.igroteka.vasarely.Diagrams.marked;
import static org.igroteka.vasarely.Diagrams.targets;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Position;
import org.junit.jupiter.api.Test;

/** Where each piece may go: the cells marked x, and the captures that are listed after the diagram. */
class MovementTest {
    @Test
    void aHexagonStepsAnyWayButSideways() {
        assertTargets("w", "e5", """
                . . . . . . . . . k
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . x x p . . . .
                . . . p H . . . . .
                . . . x x x . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                K . . . . . . . . .
                """, "f6");
    }

    @Test
    void aCoolHexagonStepsTheSameWays() {
        assertTargets("b", "j5", """
                . . . . . . . . . k
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . x x
                . . . . . . . . P h
                . . . . . . . . x P
                . . . . . . . . . .
                . . . . . . . . . .
                K . . . . . . . . .
                """, "j4");
    }

    @Test
    void anOrionLeapsAndDoesNotWrapRoundTheEdge() {
        assertTargets("w", "j5", """
                . . . . . . . . . k
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . p .
                . . . . . . . x P P
                . . . . . . . . P N
                . . . . . . . P . .
                . . . . . . . . x .
                . . . . . . . . . .
                K . . . . . . . . .
                """, "i7");
    }

    @Test
    void aRhombusStopsAtTheFirstPiece() {
        assertTargets("w", "d4", """
                . . . . . . . . . .
                . . . . . . . . . k
                . . . . . . . . . .
                x . . . . . p . . .
                . x . . . x . . . .
                . . x . x . . . . .
                . . . B . . . . . .
                . . x . x . . . . .
                K P . . . x . . . .
                . . . . . . x . . .
                """, "g7");
    }

    @Test
    void aQuasarStopsAtTheFirstPiece() {
        assertTargets("w", "e5", """
                . . . . . . . . . k
                . . . . p . . . . .
                . . . . x . . . . .
                . . . . x . . . . .
                . . . . x . . . . .
                . P x x R x x p . .
                . . . . x . . . . .
                . . . . x . . . . .
                . . . . x . . . . .
                K . . . x . . . . .
                """, "e9", "h5");
    }

    @Test
    void aPentagonIsBoth() {
        assertTargets("w", "a10", """
                Q x x x x x x x x x
                x x . . . . . . . .
                x . x . . . . . . k
                P . . x . . . . . .
                . . . . p . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . K . . . . . . .
                """, "e6");
    }

    @Test
    void aVegaStepsTwiceFromItsSecondRankAndCapturesDiagonally() {
        assertTargets("w", "e2", """
                . . . . . . . . . k
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . x . . . . .
                . . . p x . . . . .
                . . . . P . . . . .
                K . . . . . . . . .
                """, "d3");
    }

    @Test
    void aVegaNeitherJumpsNorCapturesAhead() {
        assertTargets("b", "e9", """
                . . . . . . . . . k
                . . . . p . . . . .
                . . . . N . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                K . . . . . . . . .
                """);
    }

    @Test
    void aVegaOnItsThirdRankStepsOnce() {
        assertTargets("b", "e8", """
                . . . . . . . . . k
                . . . . . . . . . .
                . . . . p . . . . .
                . . . . x . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                K . . . . . . . . .
                """);
    }

    @Test
    void anOktaShunsAttackedCellsAndMayStandBesideAHexagon() {
        assertTargets("w", "e5", """
                . . . . . . . . . k
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                r . . . . . . . . .
                . . . x K h . . . .
                . . . x . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                """, "f5");
    }

    @Test
    void anOktaCannotRetreatAlongTheLineOfACheck() {
        assertTargets("w", "e5", """
                . . . . . . . . . k
                . . . . r . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . x . x . . . .
                . . . x K x . . . .
                . . . x . x . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                """);
    }

    @Test
    void aPinnedHexagonKeepsToItsLine() {
        assertTargets("w", "e3", """
                . . . . . . . . . k
                . . . . r . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . x . . . . .
                . . . . H . . . . .
                . . . . x . . . . .
                . . . . K . . . . .
                """);
    }

    @Test
    void aHexagonPinnedAlongARankCannotMove() {
        assertTargets("w", "c1", """
                . . . . . . . . . k
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                r . H . K . . . . .
                """);
    }

    @Test
    void aPinnedVegaMayTakeItsPinner() {
        assertTargets("w", "f2", """
                . . . . . . . . . k
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . n . b . . .
                . . . . . P . . . .
                . . . . K . . . . .
                """, "g3");
    }

    @Test
    void aCheckIsAnsweredByBlockingOrCapturing() {
        assertTargets("w", "a5", """
                . . . . . . . . . k
                . . . . r . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                Q . . . x . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . K . . . . .
                """, "e9");
    }

    @Test
    void aDoubleCheckLeavesOnlyTheOkta() {
        assertTargets("w", "a5", """
                . . . . . . . . . k
                . . . . r . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                Q . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . h . . . . . .
                . . . . K . . . . .
                """);
    }

    @Test
    void aVegaBecomesAnyOfFivePieces() {
        Position position = listed("Ka1 kj8 Pb9 rc10", "w");
        assertThat(targets(position, "b9"))
                .containsExactlyInAnyOrder(
                        "b10q", "b10r", "b10b", "b10n", "b10h", "c10q", "c10r", "c10b", "c10n", "c10h");
        assertThat(position.play("b9c10h").text()).isEqualTo("2H7/10/9k/10/10/10/10/10/10/K9 b - - 0 1");
    }

    @Test
    void enPassantLastsOneMoveAndOnlyWhereTheRulesetHasIt() {
        String diagram = """
                . . . . . . . . . k
                . . . p . . . . . .
                . . . . . . . . . .
                . . . . P . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                K . . . . . . . . .
                """;
        Position passed = drawn(diagram, "b").play("d9d7");
        assertThat(targets(passed, "e7")).containsExactlyInAnyOrder("e8", "d8");
        assertThat(passed.play("e7d8").text()).isEqualTo("9k/10/3P6/10/10/10/10/10/10/K9 b - - 0 2");
        assertThat(targets(passed.play("Ka2").play("Kj9"), "e7")).containsExactly("e8");
        assertThat(targets(drawn("vasarely:no-en-passant", diagram, "b").play("d9d7"), "e7"))
                .containsExactly("e8");
    }

    @Test
    void enPassantMayNotOpenTheRankToTheOkta() {
        assertTargets("w - d8", "e7", """
                . . . . . . . . . k
                . . . . . . . . . .
                . . . . x . . . . .
                r . . p P . . K . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                """);
    }

    @Test
    void enPassantMayTakeAVegaThatChecks() {
        assertTargets("w - d8", "e7", """
                . . . . . . . . . k
                . . . . . . . . . .
                . . . x . . . . . .
                . . . p P . . . . .
                . . K . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                """);
    }

    @Test
    void theRotatedStartSwapsTheCoolOktaAndPentagon() {
        assertThat(Vasarely.game().start().text())
                .isEqualTo("rbhnqknhbr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RBHNQKNHBR w - - 0 1");
        assertThat(Vasarely.game().ruleset("vasarely:rotated").start().text())
                .isEqualTo("rbhnkqnhbr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RBHNQKNHBR w - - 0 1");
        assertThat(Vasarely.game().ruleset("vasarely:rotated,no-en-passant").id())
                .isEqualTo("vasarely:no-en-passant,rotated");
    }

    private static void assertTargets(String fields, String from, String diagram, String... captures) {
        List<String> expected = new ArrayList<>(marked(diagram));
        expected.addAll(List.of(captures));
        assertThat(targets(drawn(diagram, fields), from)).containsExactlyInAnyOrderElementsOf(expected);
    }
}
