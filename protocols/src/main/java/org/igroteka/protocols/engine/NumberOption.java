package org.igroteka.protocols.engine;

import java.util.List;
import java.util.function.IntConsumer;
import org.igroteka.core.spi.Quote;

/** A whole-number setting, as each protocol lists it. */
final class NumberOption {
    private final String name;
    private final int initial;
    private final int min;
    private final int max;
    private final IntConsumer onChange;
    private int value;

    NumberOption(String name, int initial, int min, int max, IntConsumer onChange) {
        this.name = name;
        this.initial = initial;
        this.min = min;
        this.max = max;
        this.onChange = onChange;
        this.value = initial;
    }

    static NumberOption find(List<NumberOption> options, String name) {
        return options.stream()
                .filter(option -> option.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Command.refusal("unknown option " + Quote.of(name)));
    }

    int value() {
        return value;
    }

    void set(String text) {
        int wanted = (int) Command.parseNumber(name, text, min, max);
        if (wanted != value) {
            onChange.accept(wanted);
            value = wanted;
        }
    }

    String asUci() {
        return "option name " + name + " type spin default " + initial + " min " + min + " max " + max;
    }

    String asUhp() {
        return name + ";int;" + value + ";" + initial + ";" + min + ";" + max;
    }
}
