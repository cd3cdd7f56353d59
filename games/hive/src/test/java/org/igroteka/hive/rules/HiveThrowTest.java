package org.igroteka.hive.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.igroteka.hive.rules.Refusal.COVERED;
import static org.igroteka.hive.rules.Refusal.FROZEN;
import static org.igroteka.hive.rules.Refusal.GATE;
import static org.igroteka.hive.rules.Refusal.NOT_YOUR_PIECE;
import static org.igroteka.hive.rules.Refusal.QUEEN_NOT_PLACED;
import static org.igroteka.hive.rules.Refusal.SPLITS_HIVE;
import static org.igroteka.hive.rules.Refusal.THROW_JUST_MOVED;
import static org.igroteka.hive.rules.Refusal.THROW_STACKED;

import org.junit.jupiter.api.Test;

class HiveThrowTest {
    private static final String ANT_BY_PILLBUG = """
            .   .   .
              bA  wP  wQ  bQ
            """;

    @Test
    void aPinnedPillbugThrowsAnEnemyToAnyEmptyCellBesideIt() {
        Drawing.of("""
                        .   *   *
                          bA  wP  wQ  bQ
                            *   *
                        """).movesToTheStars("bA1").refuses("bA1 bQ-", NOT_YOUR_PIECE);
    }

    @Test
    void aSlideAndAThrowToOneCellAreOneMove() {
        Drawing.of("""
                        .   *   *
                          wQ  wP  bQ
                            *   *
                        """).movesToTheStars("wQ");
    }

    @Test
    void aMosquitoBesideAPillbugThrowsToo() {
        Drawing.of("""
                        .   *   *
                          bP  wM  wQ  bQ
                            *   *
                        """).movesToTheStars("bP");
    }

    @Test
    void itThrowsNoPieceThatIsStackedOrPinned() {
        Drawing.of("bA+bB  wP  wQ  bQ")
                .movesToTheStars("bB1")
                .refuses("bB1 wP/", THROW_STACKED)
                .refuses("bA1 wP/", COVERED)
                .refuses("wQ wP/", SPLITS_HIVE);
    }

    @Test
    void aCoveredPillbugDoesNotThrow() {
        Drawing.of("bA  wP+bB  wQ  bQ").movesToTheStars("bA1");
    }

    @Test
    void bothStepsOfAThrowObeyGatesAtHeight() {
        Drawing.of("""
                        .   bQ+bB
                          bA  wP
                            wQ+wB
                        """).movesToTheStars("bA1").refuses("bA1 wP-", GATE, "1,0", "0,2");
        Drawing.of("""
                        .   bQ+bB  *
                          .   wP  bA
                            wQ+wB  *
                        """).movesToTheStars("bA1").refuses("bA1 -wP", GATE, "1,0", "0,2");
    }

    @Test
    void thePieceThatJustMovedCannotBeThrown() {
        Drawing.of("w frozen=bA1", ANT_BY_PILLBUG).movesToTheStars("bA1").refuses("bA1 wP/", THROW_JUST_MOVED);
    }

    @Test
    void aThrownPieceIsFrozenForOneTurn() {
        HivePosition thrown =
                (HivePosition) Drawing.of(ANT_BY_PILLBUG).position().play("bA1 \\wP");
        assertThat(thrown.frozen()).contains("bA1");
        Drawing.assertRefused(() -> thrown.play("bA1 bQ-"), FROZEN, "1,0");
        assertThat(thrown.play("bG1 bQ-").play("wG1 /wP").play("bA1 bG1-").text())
                .contains("bA1@5,1");
    }

    @Test
    void aThrownPillbugCannotThrow() {
        Drawing.of("w frozen=wP", ANT_BY_PILLBUG).movesToTheStars("bA1").refuses("bA1 wP/", FROZEN, "1,1");
    }

    @Test
    void aThrowNeedsTheQueenDown() {
        Drawing.of("bA  wP  bQ").movesToTheStars("bA1").refuses("bA1 wP/", QUEEN_NOT_PLACED);
    }
}
