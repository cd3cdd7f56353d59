package org.igroteka.play.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Limits;
import org.igroteka.play.games.commands.ComputerTurn;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThinkingTimeTest {
    private static StoredGame begin(Setup setup) {
        return StoredGame.begin("id", setup, 0, TestGame.GAMES);
    }

    private static Limits limits(StoredGame game) {
        return ComputerTurn.of(game, 0).orElseThrow().limits();
    }

    private static Setup setup(@Nullable Integer chosen, NewGame.@Nullable ClockChoice clock, Side person) {
        return new NewGame("hive", Opponent.COMPUTER, 8, chosen, null, null, null, clock, null, null, null)
                .toSetup(TestGame.GAMES, person, Holder.DEVICE, null);
    }

    @ParameterizedTest
    @CsvSource({
        // chosen seconds, the clock's seconds, its days; the longest turn, the milliseconds that the engine is told of
        "  ,    ,  ,  3,",
        "10,    ,  , 10,",
        "  , 180,  , 60, 179700",
        "10, 180,  , 10, 179700",
        "  ,    , 3,  3,"
    })
    void theTopLevelTakesTheChosenTimeOrItsClock(
            Integer chosen, Integer initial, Integer days, int longest, Long told) {
        NewGame.ClockChoice clock =
                initial == null && days == null ? null : new NewGame.ClockChoice(initial, null, days);
        Limits limits = limits(begin(setup(chosen, clock, Side.SECOND)));
        assertThat(limits.moveTime()).contains(Duration.ofSeconds(longest));
        assertThat(limits.clock().map(own -> own.remaining().toMillis()).orElse(null))
                .isEqualTo(told);
    }

    @Test
    void aRematchKeepsTheChoice() {
        StoredGame rematch = begin(begin(setup(30, null, Side.FIRST)).rematchSetup());
        assertThat(limits(rematch).moveTime()).contains(Duration.ofSeconds(30));
    }

    @Test
    void aGameThatWasStoredWithoutAChoiceGetsTheUsualTime() {
        BySide<Seat> seats = BySide.of(
                side -> side == Side.FIRST ? new Seat(null, null, 8, null) : Seat.person(null, Holder.DEVICE));
        Setup stored = new Setup("hive", null, Opponent.COMPUTER, seats, null, null, false, null);
        assertThat(limits(begin(stored)).moveTime()).contains(Duration.ofSeconds(3));
    }
}
