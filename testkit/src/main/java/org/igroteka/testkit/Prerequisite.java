package org.igroteka.testkit;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Something that a test needs and a fresh clone may lack. */
public final class Prerequisite {
    private Prerequisite() {}

    /** Skips the calling test with a message if the thing is absent, or fails it under {@code CI=true}. */
    public static void require(boolean present, String what) {
        if (present) {
            return;
        }
        String message = what + " is absent";
        if ("true".equals(System.getenv("CI"))) {
            Assertions.fail(message + ", and CI needs it");
        }
        System.err.println("Skipping a test: " + message);
        Assumptions.abort(message);
    }
}
