package org.igroteka.lab.match;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;

/**
 * How many pairs of games gave 0, ½, 1, 1½ and 2 points: the pentanomial. The two games from one opening are not
 * independent, so a pair is the unit of all our statistics.
 */
final class Pairs {
    private final double[] counts;

    Pairs(int... counts) {
        this(Arrays.stream(counts).asDoubleStream().toArray());
    }

    private Pairs(double[] counts) {
        this.counts = counts;
    }

    /** These counts with no kind of pair rarer than this, for a sum that needs each kind to be possible. */
    Pairs withAtLeast(double least) {
        return new Pairs(
                Arrays.stream(counts).map(count -> Math.max(count, least)).toArray());
    }

    double total() {
        return Arrays.stream(counts).sum();
    }

    /** The average of a function of a pair's score, which runs from 0 to 1. */
    double average(DoubleUnaryOperator ofScore) {
        double sum = 0;
        for (int kind = 0; kind < counts.length; kind++) {
            sum += counts[kind] * ofScore.applyAsDouble(kind / (counts.length - 1.0));
        }
        return sum / total();
    }

    double variance() {
        double mean = average(score -> score);
        return average(score -> (score - mean) * (score - mean));
    }

    @Override
    public String toString() {
        return Arrays.stream(counts)
                .mapToObj(count -> Long.toString((long) count))
                .collect(Collectors.joining(" "));
    }
}
