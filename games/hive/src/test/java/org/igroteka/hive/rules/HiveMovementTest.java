package org.igroteka.hive.rules;

import static org.igroteka.hive.rules.Refusal.CANNOT_CLIMB;
import static org.igroteka.hive.rules.Refusal.COVERED;
import static org.igroteka.hive.rules.Refusal.GATE;
import static org.igroteka.hive.rules.Refusal.GRASSHOPPER_JUMP;
import static org.igroteka.hive.rules.Refusal.LADYBUG_ROUTE;
import static org.igroteka.hive.rules.Refusal.LOSES_TOUCH;
import static org.igroteka.hive.rules.Refusal.MOSQUITO_ALONE;
import static org.igroteka.hive.rules.Refusal.MOSQUITO_CANNOT_COPY;
import static org.igroteka.hive.rules.Refusal.NOT_TOUCHING_HIVE;
import static org.igroteka.hive.rules.Refusal.NOT_YOUR_PIECE;
import static org.igroteka.hive.rules.Refusal.ONE_STEP;
import static org.igroteka.hive.rules.Refusal.SAME_CELL;
import static org.igroteka.hive.rules.Refusal.SPIDER_THREE_STEPS;
import static org.igroteka.hive.rules.Refusal.SPLITS_HIVE;

import org.junit.jupiter.api.Test;

class HiveMovementTest {
    @Test
    void theQueenSlidesOneStepInTouchWithTheHive() {
        Drawing.of("""
                        .   .   *
                          .   wQ  bQ
                            .   *
                        """)
                .movesToTheStars("wQ")
                .refuses("wQ bQ-", ONE_STEP)
                .refuses("wQ -wQ", NOT_TOUCHING_HIVE)
                .refuses("wQ wQ", SAME_CELL)
                .refuses("wQ bQ", CANNOT_CLIMB, "2,1")
                .refuses("bQ wQ/", NOT_YOUR_PIECE);
    }

    @Test
    void aSlideNeverLeapsAcrossABay() {
        Drawing.of("""
                        .   .   bA  bA
                          .   bA  .   bQ
                            .   bG  *   bG
                              *   wQ  .
                        """).movesToTheStars("wQ").refuses("wQ wQ-", LOSES_TOUCH);
    }

    @Test
    void theSpiderSlidesExactlyThreeSteps() {
        Drawing.of("""
                        .   .   .   *
                          wS  wQ  bQ
                            .   .   *
                        """).movesToTheStars("wS1").refuses("wS1 wQ/", SPIDER_THREE_STEPS);
    }

    @Test
    void aSpiderInADoorMayFollowEitherWall() {
        Drawing.of("""
                        .   .   .   .   *
                          .   .   .   bA  bA  bA  wS
                            .   .   bG  *   .   .
                              .   bG  .   .   .   wQ  *
                                .   bG  .   *   bQ
                                  .   bS  bS  bB
                        """).movesToTheStars("wS1");
    }

    @Test
    void aSpiderMayNotWalkRoundAHoleToItsStart() {
        Drawing.of("""
                        .   .   bA  bA
                          .   bA  wS  bG
                            bG  .   .   bG
                              wQ  bQ  bS
                        """).movesToTheStars("wS1");
    }

    @Test
    void anAntInACavityStaysInIt() {
        Drawing.of("""
                        .   .   bA  bA
                          .   bA  wA  bG
                            bG  *   *   bG
                              wQ  bQ  bS
                        """).movesToTheStars("wA1").refuses("wA1 -wQ", GATE);
    }

    @Test
    void theAntGoesAnywhereButThroughAGate() {
        Drawing.of("""
                        .   .   *   *   *
                          .   *   wQ  bQ  wA
                            .   *   .   bG  *
                              *   bA  bA  *
                                *   *   *
                        """).movesToTheStars("wA1").refuses("wA1 wQ\\", GATE, "2,1", "1,3");
    }

    @Test
    void theGrasshopperJumpsToTheFirstEmptyCell() {
        Drawing.of("""
                        wG  wQ  bQ  *   bA
                          bG  .   bA  bA
                            *
                        """)
                .movesToTheStars("wG1")
                .refuses("wG1 bA1-", GRASSHOPPER_JUMP)
                .refuses("wG1 \\wQ", GRASSHOPPER_JUMP);
    }

    @Test
    void theBeetleClimbsOrSlides() {
        Drawing.of("""
                        .   *
                          wB  wQ* bQ
                            *
                        """).movesToTheStars("wB1").refuses("wB1 bQ", ONE_STEP);
    }

    @Test
    void aBeetleDropsIntoAClosedHoleAndIsNeverPinnedOnTop() {
        Drawing.of("""
                        .   *   *
                          *   bQ+wB  bA*
                            bA* *   bA
                              wQ  bG
                        """).movesToTheStars("wB1");
    }

    @Test
    void twoTallerStacksAreAGateAtHeight() {
        Drawing.of("""
                        .   *   bA+bB*
                          *   wQ+wB  bQ
                            *   bA+bB*
                        """).movesToTheStars("wB1").refuses("wB1 bQ", GATE, "2,0", "1,2");
    }

    @Test
    void aStackAsTallAsTheGateIsOpenToABeetle() {
        Drawing.of("""
                        .   *   bA+bB*
                          *   wQ+wB  bQ+wB*
                            *   bA+bB*
                        """).movesToTheStars("wB1");
    }

    @Test
    void aStackMayBeSevenHigh() {
        Drawing.of("""
                        .   *   *
                          *   bQ+bB+bB+bM+wB+wB+wM  wQ*
                            *   *
                        """).movesToTheStars("wM").refuses("wB1 wQ", COVERED, "1,1");
    }

    @Test
    void aPieceMayNotSplitTheHiveEvenInPassing() {
        Drawing.of("""
                        .   wQ
                          wA  .
                            bQ
                        """).movesToTheStars("wA1").refuses("wA1 wQ\\", SPLITS_HIVE, "0,1");
    }

    @Test
    void aPieceInARingIsFreeToLeaveIt() {
        Drawing.of("""
                        .   .   wG  bA  *
                          .   bQ  .   bA
                            *   wQ  bA
                        """).movesToTheStars("wG1").refuses("wG1 wG1\\", GRASSHOPPER_JUMP);
    }

    @Test
    void theLadybugGoesUpAlongAndDown() {
        Drawing.of("""
                        .   .   *   *
                          wL  wQ  bQ  *
                            .   *   *
                        """).movesToTheStars("wL").refuses("wL \\wQ", LADYBUG_ROUTE).refuses("wL bQ", CANNOT_CLIMB);
    }

    @Test
    void theMosquitoCopiesTheTopOfEachNeighbour() {
        Drawing.of("""
                        .   *   wM
                          wQ  bA+bB*  *
                            .   bQ
                        """).movesToTheStars("wM").refuses("wM -wQ", MOSQUITO_CANNOT_COPY);
    }

    @Test
    void aMosquitoThatTouchesOnlyAMosquitoCannotMove() {
        Drawing.of("wM  bM  bQ  wQ").movesToTheStars("wM").refuses("wM \\bM", MOSQUITO_ALONE);
    }

    @Test
    void aMosquitoOnTopIsABeetle() {
        Drawing.of("""
                        .   *   *
                          *   bQ+wM  bA* wQ
                            *   *
                        """).movesToTheStars("wM").refuses("wM wQ-", ONE_STEP);
    }
}
