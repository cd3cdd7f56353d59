package org.igroteka.play.tournaments.pairing;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What is wrong with a pair in a Swiss, as a number. Each weight outweighs those below it. */
final class SwissCosts {
    private static final double PAST_SIDE_LIMIT = 100_000_000;
    private static final double BYE_PER_HALF_POINT = 1_000_000;
    private static final double PER_HALF_POINT_SQUARED = 10_000;
    private static final double BYE_PER_RANK = 2_000;
    private static final double SIDE_CLASH = 1_000;

    private final Field field;
    private final int[] halfPoints;
    private final int[] rank;
    private final int[] groupSize;

    SwissCosts(Field field, int players, Map<Integer, Double> points) {
        this.field = field;
        halfPoints = IntStream.range(0, players)
                .map(place -> (int) (2 * points.getOrDefault(field.player(place).id(), 0.0)))
                .toArray();
        groupSize = IntStream.of(halfPoints)
                .map(own -> (int)
                        IntStream.of(halfPoints).filter(other -> other == own).count())
                .toArray();
        List<Integer> ranking = IntStream.range(0, players)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(place -> -halfPoints[place])
                        .thenComparingInt(place -> -field.player(place).rating()))
                .toList();
        rank = IntStream.range(0, players).map(ranking::indexOf).toArray();
    }

    double of(Pair pair) {
        int a = pair.low();
        int b = pair.high();
        if (field.isBye(pair)) {
            return BYE_PER_HALF_POINT * halfPoints[a] + BYE_PER_RANK * (rank.length - rank[a]);
        }
        int apart = halfPoints[a] - halfPoints[b];
        // The top half of a score group meets its bottom half. Between groups, neighbours meet.
        int bestGap = apart == 0 ? groupSize[a] / 2 : 0;
        return (field.passesSideLimit(pair) ? PAST_SIDE_LIMIT : 0)
                + PER_HALF_POINT_SQUARED * apart * apart
                + SIDE_CLASH * field.sideClash(pair)
                + Math.abs(Math.abs(rank[a] - rank[b]) - bestGap);
    }

    /** The leaders' board first, and the bye last. */
    Comparator<Pair> boardOrder() {
        return Comparator.comparingInt(
                pair -> field.isBye(pair) ? rank.length : Math.min(rank[pair.low()], rank[pair.high()]));
    }
}
