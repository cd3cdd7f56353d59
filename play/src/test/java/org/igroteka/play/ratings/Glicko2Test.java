package org.igroteka.play.ratings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.games.BySide;
import org.junit.jupiter.api.Test;

class Glicko2Test {
    private static Glicko2.Encounter against(double rating, double deviation, double score) {
        return new Glicko2.Encounter(new Rating(rating, deviation, 0.06, 0), score);
    }

    /** Glickman rounds at each step, and prints 1464.06, 151.52 and 0.05999. */
    @Test
    void glickmansWorkedExample() {
        Rating after = Glicko2.update(
                new Rating(1500, 200, 0.06, 0),
                List.of(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0)));
        assertThat(after.rating()).isCloseTo(1464.06, within(0.01));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
        assertThat(after.games()).isEqualTo(3);
    }

    @Test
    void newcomersMoveEquallyAndADrawMovesNeither() {
        BySide<Rating> start = BySide.of(side -> Rating.START);
        BySide<Rating> won = Rating.afterGame(start, Side.SECOND);
        assertThat(won.second().rating()).isCloseTo(1662.31, within(0.01));
        assertThat(won.first().rating()).isCloseTo(1337.69, within(0.01));
        assertThat(won.first().deviation()).isCloseTo(290.32, within(0.01));
        assertThat(Rating.afterGame(start, null).first().rating()).isEqualTo(1500);
    }

    @Test
    void aGreatUpsetRaisesTheVolatility() {
        BySide<Rating> before = new BySide<>(new Rating(900, 50, 0.06, 99), new Rating(2700, 50, 0.06, 99));
        Rating winner = Rating.afterGame(before, Side.FIRST).first();
        assertThat(winner.volatility()).isStrictlyBetween(0.06, 0.061);
        assertThat(winner.rating()).isStrictlyBetween(900.0, 930.0);
    }

    @Test
    void ratingsSettleOnTheGapThatTheResultsShow() {
        BySide<Rating> ratings = BySide.of(side -> Rating.START);
        for (int game = 0; game < 402; game++) {
            ratings = Rating.afterGame(ratings, game % 4 == 0 ? Side.SECOND : Side.FIRST);
        }
        // Three wins in four are 191 points.
        assertThat(ratings.first().rating() - ratings.second().rating()).isCloseTo(191, within(30.0));
        assertThat(ratings.first().provisional()).isFalse();
    }
}
