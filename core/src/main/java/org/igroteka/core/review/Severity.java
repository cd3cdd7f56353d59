package org.igroteka.core.review;

import java.util.Locale;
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

    public static Optional<Severity> ofLoss(double loss) {
        return Stream.of(values())
                .filter(severity -> loss >= severity.leastLoss)
                .findFirst();
    }

    static Optional<Severity> markedBy(int nag) {
        return Stream.of(values()).filter(severity -> severity.nag == nag).findFirst();
    }

    static Severity named(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether this is a mistake or worse. */
    public boolean isMistake() {
        return this != INACCURACY;
    }

    public int nag() {
        return nag;
    }
}
