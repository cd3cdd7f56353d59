package org.igroteka.protocols.engine;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.igroteka.core.Game;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Quote;

/** The options of UCI and UGI. */
final class UciOptions {
    private static final int DEFAULT_OVERHEAD_MILLIS = 10;
    private static final int MAX_OVERHEAD_MILLIS = 5_000;

    private final Game game;
    private final Consumer<Ruleset> onRuleset;
    private final NumberOption lines = new NumberOption("MultiPV", 1, 1, Limits.MAX_LINES, value -> {});
    private final NumberOption overhead =
            new NumberOption("Move Overhead", DEFAULT_OVERHEAD_MILLIS, 0, MAX_OVERHEAD_MILLIS, value -> {});
    private final List<NumberOption> numbers;

    UciOptions(Game game, EngineHost host, Consumer<Ruleset> onRuleset) {
        this.game = game;
        this.onRuleset = onRuleset;
        this.numbers = List.of(host.hash("Hash"), host.threads("Threads"), lines, overhead, host.level());
    }

    List<String> declarations() {
        return Stream.concat(
                        numbers.stream().map(NumberOption::asUci),
                        Stream.of(
                                "option name Ponder type check default false",
                                "option name Ruleset type string default " + game.id(),
                                "option name UCI_Variant type combo default " + game.id() + " var " + game.id()))
                .toList();
    }

    void set(String name, String value) {
        switch (name.toLowerCase(Locale.ROOT)) {
            // Ponder only tells an engine that "go ponder" may come, which changes nothing here.
            case "ponder" -> requireOneOf("Ponder", value, List.of("true", "false"));
            case "uci_variant" -> requireOneOf("UCI_Variant", value, List.of(game.id()));
            case "ruleset" -> onRuleset.accept(game.ruleset(value));
            default -> NumberOption.find(numbers, name).set(value);
        }
    }

    private static void requireOneOf(String name, String value, List<String> choices) {
        if (choices.stream().noneMatch(value::equalsIgnoreCase)) {
            throw Command.refusal(name + " must be " + String.join(" or ", choices) + ", not " + Quote.of(value));
        }
    }

    int lines() {
        return lines.value();
    }

    Duration overhead() {
        return Duration.ofMillis(overhead.value());
    }
}
