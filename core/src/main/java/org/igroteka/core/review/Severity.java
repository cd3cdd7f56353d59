package org.igroteka.core.review;

import java.util.Optional;
import java.util.stream.Stream;

/** How bad a turn was, by the share of a point that it gave away. */
public enum Severity {
    BLUNDER(0.20, 4),
    MISTAKE(0.12, 2),
    INACCURACY(0.06, 6);

    private final double leastLoss;
    private final int nag;

    Severity(double leastLoss, int nag) {
        this.leastLoss = leastLoss;
        this.nag = nag;
    }

    static Optional<Severity> ofLoss(double loss) {
        return Stream.of(values())
                .filter(severity -> loss >= severity.leastLoss)
                .findFirst();
    }

    static boolean isMarkedBy(int nag) {
        return Stream.of(values()).anyMatch(severity -> severity.nag == nag);
    }

    public int nag() {
        return nag;
    }
}
