package org.igroteka.play.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Engine;
import org.igroteka.play.games.commands.ComputerTurn;
import org.igroteka.play.games.commands.OfferRequest;
import org.igroteka.play.positions.Result;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;

/** Every game here is at 60 seconds and 2 more for each turn. */
class ClocksTest {
    @Test
    void noClockRunsBeforeItsSidesFirstTurn() {
        TestGame table = TestGame.of("vasarely", Opponent.FRIEND);
        assertThat(table.at(500_000).flag()).isEmpty();
        table.play("e2e4");
        assertThat(table.at(900_000).flag()).isEmpty();
        assertThat(table.state().clock().running()).isNull();
        table.play("e9e7");
        assertThat(table.at(903_000).millis()).containsExactly(57_000L, 60_000L);
    }

    @Test
    void aDaoClockWaitsForTheWholeFirstTurnThenRunsForEachTurnAndGainsOneIncrement() {
        TestGame table = TestGame.of("dao", Opponent.SELF);
        table.play("Gl1-k1", "i6-i4", "h6-j4");
        assertThat(table.at(99_000).state().clock().running()).isNull();
        table.play("h5-j3");
        table.at(100_000).play("Gk1-l1");
        table.at(101_000).play(table.state().legal().get(0));
        assertThat(table.at(103_000).millis()).containsExactly(61_000L, 57_000L);
        table.takeBack();
        assertThat(table.millis()).containsExactly(61_000L, 60_000L);
    }

    @Test
    void anOfferDoesNotStopTheClockAndATakeBackRestoresBoth() {
        TestGame table = TestGame.of("vasarely", Opponent.FRIEND);
        table.play("e2e4", "e9e7");
        table.at(5_000).play("d2d4");
        table.at(12_000).play("d9d7");
        table.at(13_000).play("a2a3");
        table.at(14_000).play("a9a8");
        table.at(15_000).takeBack();
        assertThat(table.at(20_000).millis()).containsExactly(52_000L, 56_000L);
        table.offer(Side.SECOND, OfferKind.TAKE_BACK, OfferRequest.Step.ACCEPT);
        assertThat(table.millis()).containsExactly(57_000L, 55_000L);
        assertThat(table.at(21_000).millis()).containsExactly(56_000L, 55_000L);
    }

    @Test
    void manyTakeBacksNeitherGainTimeNorWearDownTheComputer() {
        TestGame table = TestGame.of("vasarely", Opponent.COMPUTER);
        table.play("e2e4", "e9e7");
        for (long round = 0; round < 30; round++) {
            table.at(round * 10_000 + 100).play("d2d4");
            table.at(round * 10_000 + 9_000).play("d9d7");
            table.at(round * 10_000 + 10_000).takeBack();
            assertThat(table.millis()).containsExactly(60_000L, 60_000L);
        }
    }

    @Test
    void aTakeBackToAFirstTurnStopsTheClocks() {
        TestGame table = TestGame.of("vasarely", Opponent.SELF);
        table.play("e2e4", "e9e7");
        table.at(5_000).takeBack();
        assertThat(table.at(500_000).millis()).containsExactly(60_000L, 60_000L);
    }

    @Test
    void eventsFromTheFirstReleaseKeepTheirTimesAndLaterOnesFollowTodaysRules() {
        TestGame table = new TestGame("vasarely", Opponent.SELF, null, 4);
        table.play("e2e4");
        table.at(10_000).play("e9e7");
        table.at(11_000).play("d2d4");
        table.at(15_000).takeBack();
        assertThat(table.millis()).containsExactly(61_000L, 48_000L);
        table.at(20_000).play("a2a3");
        table.at(30_000).takeBack();
        assertThat(table.millis()).containsExactly(61_000L, 48_000L);
    }

    @Test
    void theFlagFallsAtZeroAndStopsBothClocks() {
        TestGame table = TestGame.of("vasarely", Opponent.SELF);
        table.play("e2e4", "e9e7");
        assertThat(table.at(59_999).flag()).isEmpty();
        table.add(table.at(60_000).flag());
        assertThat(table.game.outcome()).contains(new Result(Side.SECOND, "time"));
        assertThat(table.at(99_000).millis()).containsExactly(0L, 60_000L);
    }

    @Test
    void theGameSaysWhatAFallenFlagMeans() {
        TestGame table = new TestGame("vasarely", Opponent.SELF, "5k4/4q5/10/10/10/10/10/10/10/K9 w", 0);
        table.play("a1b1", "f10g10", "b1a1");
        assertThat(table.at(60_000).flag()).contains(new Event.End(new Result(null, "time")));
    }

    @Test
    void theComputerThinksForATwentiethOfItsTimeAndThenStillMoves() {
        TestGame table = TestGame.of("vasarely", Opponent.COMPUTER);
        assertThat(ComputerTurn.of(table.game, 0)).isEmpty();
        table.play("e2e4", "e9e7", "d2d4");
        ComputerTurn turn = ComputerTurn.of(table.game, 20_000).orElseThrow();
        assertThat(turn.limits().moveTime()).contains(Duration.ofSeconds(2));
        try (Engine engine = Vasarely.game().newEngine()) {
            assertThat(turn.play(engine, () -> true).action())
                    .isIn(table.state().legal());
        }
    }
}
