package org.igroteka.app;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;
import org.igroteka.core.InputException;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Quote;
import org.igroteka.lab.match.Pace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code match} that say how long an engine may take. */
final class MatchLimits {
    private static final String ANSWER_TIMEOUT = "10";
    private static final String UNTIMED_SEARCH_TIMEOUT = "60";

    @Option(names = "--movetime", paramLabel = "S", description = "Seconds for each move, such as 0.1.")
    private @Nullable String moveTime;

    @Option(names = "--clock", paramLabel = "S+S", description = "Seconds for a game and for each turn: 10+0.1.")
    private @Nullable String clock;

    @Option(names = "--nodes", paramLabel = "N", description = "Nodes for each move.")
    private @Nullable Long nodes;

    @Option(names = "--depth", paramLabel = "N", description = "Turns to look ahead, counting both sides'.")
    private @Nullable Integer depth;

    @Option(
            names = "--margin",
            paramLabel = "S",
            defaultValue = "1",
            description = "Seconds by which an engine may overrun before it loses. Default: ${DEFAULT-VALUE}.")
    private String margin;

    @Option(
            names = "--timeout",
            paramLabel = "S",
            description = "Seconds after which a silent engine has hung. Default: " + ANSWER_TIMEOUT + ", and "
                    + UNTIMED_SEARCH_TIMEOUT + " for a search with no time limit.")
    private @Nullable String timeout;

    Pace pace() {
        if (moveTime != null && clock != null) {
            throw new InputException("bad-limit", "give --movetime or --clock, not both");
        }
        Limits limits = Limits.none();
        limits = moveTime == null ? limits : limits.withMoveTime(positive("--movetime", moveTime));
        limits = clock == null ? limits : limits.withClock(clock(clock));
        limits = nodes == null ? limits : limits.withNodes(nodes);
        limits = depth == null ? limits : limits.withDepth(depth);
        return new Pace(limits, seconds("--margin", margin), timeoutOr(UNTIMED_SEARCH_TIMEOUT));
    }

    Duration answerTimeout() {
        return timeoutOr(ANSWER_TIMEOUT);
    }

    private Duration timeoutOr(String usual) {
        return positive("--timeout", Objects.requireNonNullElse(timeout, usual));
    }

    static Limits.Clock clock(String text) {
        String[] parts = text.split("\\+", 2);
        return new Limits.Clock(
                positive("--clock", parts[0]), parts.length == 1 ? Duration.ZERO : seconds("--clock", parts[1]), 0);
    }

    static Duration positive(String flag, String text) {
        Duration time = seconds(flag, text);
        if (time.isZero()) {
            throw new InputException("bad-limit", flag + " must be at least 0.001 seconds");
        }
        return time;
    }

    private static Duration seconds(String flag, String text) {
        if (!text.matches("[0-9]{1,7}(\\.[0-9]*)?|\\.[0-9]+")) {
            throw new InputException("bad-limit", flag + " takes seconds, such as 10 or 0.1, not " + Quote.of(text));
        }
        return Duration.ofMillis(new BigDecimal(text).movePointRight(3).longValue());
    }
}
