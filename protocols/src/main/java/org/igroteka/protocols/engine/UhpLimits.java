package org.igroteka.protocols.engine;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Quote;

/** The limit in a {@code bestmove} command. */
final class UhpLimits {
    private static final Pattern SECONDS = Pattern.compile("\\d{1,9}(\\.\\d{0,20})?|\\.\\d{1,20}");
    private static final Pattern TIME = Pattern.compile("(\\d{1,4}):(\\d{1,4}):(" + SECONDS + ")");

    private UhpLimits() {}

    static Limits read(Command command, Limits base) {
        String kind = command.next("a limit");
        Limits limits = switch (kind.toLowerCase(Locale.ROOT)) {
            case "depth" -> base.withDepth((int) command.number("depth", 1, Integer.MAX_VALUE));
            case "nodes" -> base.withNodes(command.number("nodes", 1, Long.MAX_VALUE));
            case "time" -> base.withMoveTime(time(command.next("a time such as 00:00:05")));
            case "seconds" -> base.withMoveTime(seconds(command.next("seconds such as 0.1")));
            default -> throw Command.refusal("bestmove takes time, seconds, depth or nodes, not " + Quote.of(kind));
        };
        command.requireEnd();
        return limits;
    }

    private static Duration time(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.matches()) {
            throw Command.refusal("a time is hh:mm:ss, not " + Quote.of(text));
        }
        return seconds(time.group(3))
                .plusMinutes(Long.parseLong(time.group(2)))
                .plusHours(Long.parseLong(time.group(1)));
    }

    private static Duration seconds(String text) {
        if (!SECONDS.matcher(text).matches()) {
            throw Command.refusal("seconds are a number such as 0.1, not " + Quote.of(text));
        }
        // Not BigDecimal, whose first use can take most of a short move.
        return Duration.ofNanos(Math.round(Double.parseDouble(text) * 1e9));
    }
}
