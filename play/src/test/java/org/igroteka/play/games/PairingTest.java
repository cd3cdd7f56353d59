package org.igroteka.play.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.igroteka.core.Side;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.play.positions.Result;
import org.igroteka.vasarely.Vasarely;
import org.junit.jupiter.api.Test;

class PairingTest {
    private static final Catalogue GAMES = Catalogue.of(Vasarely.game());
    private static final long DAY = 24 * 60 * 60 * 1000L;

    private StoredGame game = StoredGame.begin(
            "id",
            new Pairing("vasarely", new BySide<>("ann", "bob"), TimeControl.correspondence(3), false, "cup").toSetup(),
            0,
            GAMES);

    private void play(long uptime) {
        String action = game.line().describe().legal().get(0);
        game = game.apply(new Entry(game.version() + 1, uptime, uptime, Referee.act(game.record(), action)));
    }

    @Test
    void byCorrespondenceEachTurnHasAllItsDaysAndNoMore() {
        play(5 * DAY);
        assertThat(game.deadline()).isNull();
        play(10 * DAY);
        play(12 * DAY);
        play(12 * DAY + 1);
        assertThat(game.deadline()).isEqualTo(15 * DAY + 1);
        assertThat(Awaited.in(game)).contains(new Awaited("ann", Side.FIRST, Awaited.Reason.YOUR_TURN));
        assertThat(Referee.flag(game, 15 * DAY, GAMES)).isEmpty();
        assertThat(Referee.flag(game, 15 * DAY + 1, GAMES)).contains(new Event.End(new Result(Side.SECOND, "time")));
    }

    @Test
    void onlyTheOrganiserCallsATournamentsGameOff() {
        assertThat(game.canAbort()).isFalse();
        assertThatThrownBy(() -> Referee.abort(game)).hasFieldOrPropertyWithValue("code", "tournament-game");
        game = game.apply(new Entry(1, 0, 0, Referee.callOff(game).orElseThrow()));
        assertThat(game.wasCalledOff()).isTrue();
        assertThat(Referee.callOff(game)).isEmpty();
        assertThat(game.rematchSetup().tournament()).isNull();
    }
}
