package org.igroteka.play.ratings;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Mark Glickman's Glicko-2, with the letters of his description. StrictMath makes every node agree to the last bit. */
final class Glicko2 {
    private static final double TAU = 0.5;
    private static final double SCALE = 173.7178;
    private static final double CENTRE = 1500;
    private static final double TOLERANCE = 1e-6;

    /** A game against an opponent, in which the player scored 1, a half or 0. */
    record Encounter(Rating opponent, double score) {}

    private Glicko2() {}

    /** The rating after one rating period, in which at least one game was played. */
    static Rating update(Rating before, List<Encounter> period) {
        double mu = (before.rating() - CENTRE) / SCALE;
        double phi = before.deviation() / SCALE;
        double information = 0;
        double surprise = 0;
        for (Encounter game : period) {
            double g = 1 / Math.sqrt(1 + 3 * square(game.opponent().deviation() / SCALE / Math.PI));
            double expected =
                    1 / (1 + StrictMath.exp(-g * (mu - (game.opponent().rating() - CENTRE) / SCALE)));
            information += square(g) * expected * (1 - expected);
            surprise += g * (game.score() - expected);
        }
        double sigma = volatility(before.volatility(), phi, 1 / information, surprise / information);
        double newPhi = 1 / Math.sqrt(1 / (square(phi) + square(sigma)) + information);
        return new Rating(
                CENTRE + SCALE * (mu + square(newPhi) * surprise),
                SCALE * newPhi,
                sigma,
                before.games() + period.size());
    }

    private static double volatility(double sigma, double phi, double v, double delta) {
        double a = StrictMath.log(square(sigma));
        double variance = square(phi) + v;
        DoubleUnaryOperator f = x -> {
            double ex = StrictMath.exp(x);
            return ex * (square(delta) - variance - ex) / (2 * square(variance + ex)) - (x - a) / square(TAU);
        };
        double b = a - TAU;
        if (square(delta) > variance) {
            b = StrictMath.log(square(delta) - variance);
        } else {
            while (f.applyAsDouble(b) < 0) {
                b -= TAU;
            }
        }
        return StrictMath.exp(root(f, a, b) / 2);
    }

    /** Finds a zero between two points by the Illinois method. */
    private static double root(DoubleUnaryOperator f, double from, double to) {
        double a = from;
        double b = to;
        double fa = f.applyAsDouble(a);
        double fb = f.applyAsDouble(b);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * fa / (fb - fa);
            double fc = f.applyAsDouble(c);
            if (fc * fb <= 0) {
                a = b;
                fa = fb;
            } else {
                fa /= 2;
            }
            b = c;
            fb = fc;
        }
        return a;
    }

    private static double square(double x) {
        return x * x;
    }
}
