package org.igroteka.protocols.engine;

import java.time.Duration;
import java.util.List;
import org.igroteka.core.engine.Limits;

/** Watches the input on behalf of one search, and says when that search must end. */
final class Interruptions {
    /** A piped {@code go depth 5} should finish, but {@code go depth 99} must not outlive the program that sent it. */
    private static final Duration GRACE_AFTER_INPUT = Duration.ofSeconds(10);

    private final Console console;
    private final List<String> stopVerbs;
    private final Runnable onArrival;
    private final boolean timed;
    private final boolean endless;
    private long seen = -1;
    private boolean stopped;
    private boolean inGrace;
    private long graceEnd;

    /**
     * @param endless whether only a command can end the search
     * @param onArrival answers the commands that may not wait for the search
     */
    Interruptions(Console console, Limits limits, boolean endless, List<String> stopVerbs, Runnable onArrival) {
        this.console = console;
        this.stopVerbs = stopVerbs;
        this.onArrival = onArrival;
        this.timed = limits.moveTime().isPresent() || limits.clock().isPresent();
        this.endless = endless;
    }

    boolean mustStop() {
        long arrivals = console.arrivals();
        if (arrivals != seen) {
            seen = arrivals;
            lookAtInput();
        }
        return stopped || console.isOutputBroken() || (inGrace && System.nanoTime() - graceEnd >= 0);
    }

    /** Goes on answering until told to stop, for a search that has ended but may not yet say so. */
    void awaitStop() {
        while (!mustStop()) {
            console.awaitArrivalAfter(seen);
        }
    }

    private void lookAtInput() {
        onArrival.run();
        stopped = stopped || stopVerbs.stream().anyMatch(console::isWaiting) || (endless && console.isDeaf());
        if (!timed && !inGrace && console.hasInputEnded()) {
            inGrace = true;
            graceEnd = System.nanoTime() + GRACE_AFTER_INPUT.toNanos();
        }
    }
}
