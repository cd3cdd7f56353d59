package org.igroteka.protocols.client;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Quote;

/**
 * How to start another program's engine.
 *
 * @param command the program and its arguments
 * @param options the protocol's options, in the order in which to set them
 * @param timeout how long it may take over anything but a search
 */
public record Launch(List<String> command, Map<String, String> options, Duration timeout) {
    public Launch {
        command = List.copyOf(command);
        options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
    }

    InputException refusal(String problem) {
        return new InputException("bad-engine", Quote.of(command.get(0)) + " " + problem);
    }

    InputException unknownOption(String name, Iterable<String> known) {
        String names = String.join(", ", known);
        return refusal("has no option " + Quote.of(name) + (names.isEmpty() ? "" : "; it has " + names));
    }
}
