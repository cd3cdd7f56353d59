package org.igroteka.play.ratings;

import java.util.List;
import org.igroteka.core.Side;
import org.igroteka.play.games.BySide;
import org.jspecify.annotations.Nullable;

/**
 * One player's strength at one game.
 *
 * @param deviation how unsure the rating is: the true strength is within twice this, 19 times in 20
 * @param volatility how much the strength is thought to vary
 * @param games how many rated games it rests on
 */
public record Rating(double rating, double deviation, double volatility, int games) {
    public static final Rating START = new Rating(1500, 350, 0.06, 0);

    private static final double SETTLED_DEVIATION = 110;

    /** Both players' ratings after a game between them, which is a rating period of its own. A draw has no winner. */
    public static BySide<Rating> afterGame(BySide<Rating> before, @Nullable Side winner) {
        return BySide.of(side -> {
            double score = winner == null ? 0.5 : winner == side ? 1 : 0;
            return Glicko2.update(before.get(side), List.of(new Glicko2.Encounter(before.get(side.opponent()), score)));
        });
    }

    /** Whether too few games are known for the rating to mean much. */
    public boolean provisional() {
        return deviation > SETTLED_DEVIATION;
    }
}
