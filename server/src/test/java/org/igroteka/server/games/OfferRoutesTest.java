package org.igroteka.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.igroteka.server.ServerTest;
import org.igroteka.server.TestSeat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OfferRoutesTest extends ServerTest {
    private TestSeat white;
    private TestSeat black;

    @BeforeEach
    void sitDown() {
        white = client.create("vasarely", "friend", "name", "Ann");
        black = client.join(white);
    }

    @Test
    void aResignationEndsTheGameOnce() {
        JsonNode game = black.resign().ok();
        assertThat(white.outcome()).isEqualTo("first resignation");
        assertThat(game.at("/view/moves")).isEmpty();
        assertThat(black.resign().ok()).isEqualTo(game);
        assertThat(white.resign().verdict()).isEqualTo("409 game-over");
    }

    @Test
    void aGameCanBeAbortedUntilBothSidesHaveMoved() {
        TestSeat unjoined = client.create("dao", "friend");
        unjoined.abort().ok();
        assertThat(unjoined.outcome()).isEqualTo("null aborted");
        assertThat(client.post(unjoined.path("/join"), Map.of("invite", unjoined.invite()))
                        .verdict())
                .isEqualTo("409 game-over");
        white.play("e2e4");
        black.play("e9e7");
        assertThat(black.abort().verdict()).isEqualTo("409 too-late-to-abort");
    }

    @Test
    void aDrawNeedsTheOtherSide() {
        assertThat(black.offer("draw", "accept").verdict()).isEqualTo("409 no-offer");
        assertThat(white.offer("draw", "make").ok())
                .isEqualTo(white.offer("draw", "make").ok());
        assertThat(white.offer("draw", "accept").verdict()).isEqualTo("409 no-offer");
        assertThat(black.offer("take-back", "accept").verdict()).isEqualTo("409 no-offer");
        black.offer("draw", "accept").ok();
        assertThat(white.outcome()).isEqualTo("null agreement");
    }

    @Test
    void aDrawOfferOutlastsItsMakersMoveButNotTheReply() {
        white.offer("draw", "make").ok();
        assertThat(white.play("e2e4").at("/offer/by").asText()).isEqualTo("first");
        assertThat(black.play("e9e7").get("offer").isNull()).isTrue();
    }

    @Test
    void aTakeBackReturnsToTheAskersLastTurn() {
        assertThat(white.offer("take-back", "make").verdict()).isEqualTo("409 nothing-to-take-back");
        white.play("e2e4");
        black.play("e9e7");
        white.play("d2d4");
        black.offer("take-back", "make").ok();
        assertThat(white.offer("take-back", "make").verdict()).isEqualTo("409 offer-pending");
        assertThat(white.actions()).hasSize(3);
        white.offer("take-back", "accept").ok();
        assertThat(white.actions()).containsExactly("e2e4");
    }

    @Test
    void aTakeBackLapsesWithAnyMove() {
        white.play("e2e4");
        white.offer("take-back", "make").ok();
        black.play("e9e7");
        assertThat(black.offer("take-back", "accept").verdict()).isEqualTo("409 no-offer");
    }

    @Test
    void offersCannotBeUsedToPester() {
        for (int i = 0; i < 3; i++) {
            white.offer("draw", "make").ok();
            assertThat(black.offer("draw", "decline").ok().get("offer").isNull())
                    .isTrue();
        }
        assertThat(white.offer("draw", "make").verdict()).isEqualTo("409 too-many-offers");
        white.play("e2e4");
        white.offer("draw", "make").ok();
    }

    @Test
    void aRematchSwapsTheSidesAndKeepsTheTokens() {
        assertThat(white.offer("rematch", "make").verdict()).isEqualTo("409 game-live");
        white.resign().ok();
        assertThat(white.offer("rematch", "make").ok().get("rematch").isNull()).isTrue();
        String next = black.offer("rematch", "make").ok().get("rematch").asText();
        assertThat(white.offer("rematch", "make").ok().get("rematch").asText()).isEqualTo(next);

        assertThat(new TestSeat(client, next, white.token(), "").act(0, "e2e4").verdict())
                .isEqualTo("403 not-your-turn");
        JsonNode game = new TestSeat(client, next, black.token(), "").play("e2e4");
        assertThat(game.at("/players/second/name").asText()).isEqualTo("Ann");
    }

    @Test
    void theComputerOpensItsRematch() {
        TestSeat seat = client.create("vasarely", "computer", "level", 1);
        seat.resign().ok();
        assertThat(seat.offer("take-back", "make").verdict()).isEqualTo("409 game-over");
        String next = seat.offer("rematch", "make").ok().get("rematch").asText();
        new TestSeat(client, next, seat.token(), "").awaitIndex(1);
    }
}
