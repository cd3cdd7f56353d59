package org.igroteka.play.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.igroteka.core.Side.FIRST;
import static org.igroteka.core.Side.SECOND;
import static org.igroteka.play.games.OfferKind.DRAW;
import static org.igroteka.play.games.OfferKind.REMATCH;
import static org.igroteka.play.games.OfferKind.TAKE_BACK;
import static org.igroteka.play.games.commands.OfferRequest.Step.ACCEPT;
import static org.igroteka.play.games.commands.OfferRequest.Step.DECLINE;
import static org.igroteka.play.games.commands.OfferRequest.Step.MAKE;

import java.util.List;
import org.igroteka.play.games.commands.Referee;
import org.igroteka.play.games.view.GameState;
import org.igroteka.play.games.view.GameSummary;
import org.igroteka.play.games.view.Names;
import org.igroteka.play.positions.Result;
import org.junit.jupiter.api.Test;

class OffersTest {
    private final TestGame table = TestGame.of("vasarely", Opponent.FRIEND);

    private void resign() {
        table.add(Referee.resign(table.game, List.of(FIRST)));
    }

    @Test
    void eitherSideMayAbortUntilBothHaveMoved() {
        table.play("e2e4");
        assertThat(table.state().canAbort()).isTrue();
        assertThat(Referee.abort(table.game)).contains(new Event.End(new Result(null, "aborted")));
        table.play("e9e7");
        assertThat(table.state().canAbort()).isFalse();
        assertThatThrownBy(() -> Referee.abort(table.game)).hasFieldOrPropertyWithValue("code", "too-late-to-abort");
    }

    @Test
    void aDeclinedOfferIsKeptUntilItsMakerActs() {
        table.offer(SECOND, DRAW, MAKE);
        table.offer(FIRST, DRAW, DECLINE);
        table.play("e2e4");
        assertThat(table.state().closedOffer()).isEqualTo(new ClosedOffer(DRAW, SECOND, ClosedOffer.Fate.DECLINED));
        table.play("e9e7");
        assertThat(table.state().closedOffer()).isNull();
    }

    @Test
    void aDrawOfferOutlivesItsMakersMoveAndLapsesWithTheOthers() {
        table.offer(FIRST, DRAW, MAKE);
        table.play("e2e4");
        assertThat(table.state().offer()).isEqualTo(new GameState.Offer(DRAW, FIRST));
        table.play("e9e7");
        assertThat(table.state().offer()).isNull();
        assertThat(table.state().closedOffer()).isEqualTo(new ClosedOffer(DRAW, FIRST, ClosedOffer.Fate.LAPSED));
    }

    @Test
    void aWithdrawnOfferIsToldApartAndAGrantedOneLeavesNoTrace() {
        table.play("e2e4");
        table.offer(FIRST, TAKE_BACK, MAKE);
        table.offer(FIRST, TAKE_BACK, DECLINE);
        assertThat(table.state().closedOffer().fate()).isEqualTo(ClosedOffer.Fate.WITHDRAWN);
        table.offer(FIRST, TAKE_BACK, MAKE);
        table.offer(SECOND, TAKE_BACK, ACCEPT);
        assertThat(table.state().closedOffer()).isNull();
    }

    @Test
    void aFourthRematchOfferIsRefusedInItsOwnWordsAndTheOtherSideMayStillOffer() {
        resign();
        for (int i = 0; i < 3; i++) {
            table.offer(FIRST, REMATCH, MAKE);
            table.offer(SECOND, REMATCH, DECLINE);
        }
        assertThat(table.state().offersLeft()).isEqualTo(new BySide<>(0, 3));
        assertThatThrownBy(() -> table.offer(FIRST, REMATCH, MAKE))
                .hasMessageContaining("rematch")
                .hasMessageNotContaining("play on");
        table.offer(SECOND, REMATCH, MAKE);
        table.offer(FIRST, REMATCH, MAKE);
        assertThat(table.state().rematch()).isEqualTo("next");
    }

    @Test
    void aRematchSwapsTheSeatsAndLeavesTheOldGamesDate() {
        table.at(1_000);
        resign();
        table.at(2_000).offer(FIRST, REMATCH, MAKE);
        table.at(3_000).offer(SECOND, REMATCH, ACCEPT);
        assertThat(GameSummary.of(table.game, List.of(FIRST), Names.AS_TYPED).updatedAt())
                .isEqualTo(1_000);
        assertThat(table.game.rematchSetup().seats().first())
                .isEqualTo(table.game.seats().second());
    }

    @Test
    void aFriendIsAwaitedToMoveAndThenToAnswerARematch() {
        assertThat(Awaited.in(table.game).map(Awaited::side)).contains(FIRST);
        table.play("e2e4");
        assertThat(Awaited.in(table.game).map(Awaited::side)).contains(SECOND);
        resign();
        assertThat(Awaited.in(table.game).map(Awaited::side)).isEmpty();
        table.offer(SECOND, REMATCH, MAKE);
        assertThat(Awaited.in(table.game).map(Awaited::side)).contains(FIRST);
        assertThat(Awaited.in(TestGame.of("hive", Opponent.COMPUTER).game)).isEmpty();
    }
}
