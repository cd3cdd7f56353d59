package org.igroteka.lab.match;

/** A difference in logistic Elo, with its 95% interval. A score of all or nothing is an infinite difference. */
record Elo(double estimate, double low, double high) {
    private static final double SCALE = 400;
    private static final double TAIL = 0.025;
    private static final double STANDARD_ERRORS = 1.959964;

    static Elo of(double score, Pairs pairs) {
        if (pairs.total() == 0) {
            return between(score, 0, 1);
        }
        double variance = pairs.variance();
        if (variance == 0) {
            // Pairs that were all alike show no spread, but this share of them could differ and have gone unseen.
            double unseen = 1 - Math.pow(TAIL, 1 / pairs.total());
            return between(score, score * (1 - unseen), score + unseen * (1 - score));
        }
        double margin = STANDARD_ERRORS * Math.sqrt(variance / pairs.total());
        return between(score, score - margin, score + margin);
    }

    static double expectedScore(double difference) {
        return 1 / (1 + Math.pow(10, -difference / SCALE));
    }

    private static Elo between(double score, double low, double high) {
        return new Elo(difference(score), difference(Math.max(0, low)), difference(Math.min(1, high)));
    }

    private static double difference(double score) {
        return SCALE * Math.log10(score / (1 - score));
    }

    static String signed(double difference) {
        if (Double.isInfinite(difference)) {
            return difference > 0 ? "+inf" : "-inf";
        }
        long rounded = Math.round(difference);
        return rounded > 0 ? "+" + rounded : Long.toString(rounded);
    }

    @Override
    public String toString() {
        return signed(estimate) + " [" + signed(low) + ", " + signed(high) + "]";
    }
}
