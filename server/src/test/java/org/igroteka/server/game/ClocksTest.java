package org.igroteka.server.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.igroteka.core.Side;
import org.igroteka.server.Fixtures;
import org.junit.jupiter.api.Test;

/** Clocks, with the uptime in the test's hands. */
class ClocksTest {
    private StoredGame game;

    private void begin(String ruleset, String position) {
        NewGame request =
                new NewGame(ruleset, Opponent.SELF, null, null, position, null, new NewGame.ClockChoice(60, 2), null);
        game = StoredGame.begin(
                "id", request.toSetup(Fixtures.GAMES, Side.FIRST, new Holder("token", null), ""), 0, Fixtures.GAMES);
    }

    private void at(long uptime, Event event) {
        game = game.apply(new Entry(game.version() + 1, 0, uptime, event));
    }

    private void play(long uptime, String action) {
        at(uptime, Referee.act(game.record(), action));
    }

    private BySide<Long> remaining(long uptime) {
        return BySide.of(side -> game.clocks().remaining(side, uptime));
    }

    @Test
    void theClocksStartWhenTheFirstTurnEnds() {
        begin("vasarely", null);
        assertThat(Referee.flag(game, 500_000)).isEmpty();
        play(500_000, "e2e4");
        play(510_000, "e9e7");
        assertThat(remaining(513_000)).isEqualTo(new BySide<>(57_000L, 52_000L));
    }

    @Test
    void aDaoClockRunsForTheWholeTurnAndGainsOneIncrement() {
        begin("dao", null);
        play(0, "Gl1-k1");
        play(1_000, "i6-i4");
        play(3_000, "h6-j4");
        assertThat(remaining(4_000)).isEqualTo(new BySide<>(60_000L, 56_000L));
        play(5_000, "h5-j3");
        assertThat(remaining(6_000)).isEqualTo(new BySide<>(59_000L, 57_000L));
    }

    @Test
    void anOfferDoesNotStopTheClockAndATakeBackHandsItOver() {
        begin("vasarely", null);
        play(0, "e2e4");
        play(1_000, "e9e7");
        at(2_000, new Event.Offer(Side.SECOND, Offers.Kind.TAKE_BACK));
        at(4_000, new Event.TakeBack(1));
        assertThat(remaining(9_000)).isEqualTo(new BySide<>(57_000L, 56_000L));
    }

    @Test
    void theFlagFallsAtZeroAndStopsBothClocks() {
        begin("vasarely", null);
        play(0, "e2e4");
        assertThat(Referee.flag(game, 59_999)).isEmpty();
        at(60_050, Referee.flag(game, 60_000).orElseThrow());
        assertThat(game.outcome()).contains(new Result(Side.FIRST, "time"));
        assertThat(remaining(99_000)).isEqualTo(new BySide<>(60_000L, 0L));
    }

    @Test
    void theGameSaysWhatAFallenFlagMeans() {
        begin("vasarely", "5k4/4q5/10/10/10/10/10/10/10/K9 w");
        play(0, "a1b1");
        assertThat(Referee.flag(game, 60_000)).contains(new Event.End(new Result(null, "time")));
    }
}
