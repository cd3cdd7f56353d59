package org.igroteka.lab.match;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Quote;
import org.igroteka.protocols.client.CommandLines;
import org.igroteka.protocols.client.EngineLog;
import org.igroteka.protocols.client.Launch;
import org.igroteka.protocols.client.Player;
import org.igroteka.protocols.client.Protocol;

/**
 * One of the two engines in a match.
 *
 * @param name what reports and records call it
 * @param identity all that the user said of it, by which a resumed match knows it again
 * @param external whether it is another process
 * @param starter starts one copy of it
 */
public record Entrant(String name, String identity, boolean external, Function<EngineLog, Player> starter) {
    private static final String LEVEL = "level:";
    private static final int MAX_NAME = 36;
    /** What follows these says nothing of which engine it is. */
    private static final Set<String> JAVA_FLAGS_WITH_VALUES =
            Set.of("-cp", "-classpath", "--class-path", "--module-path", "--add-modules");

    /**
     * Reads {@code level:N}, {@code random} or a command line.
     *
     * @param timeout how long another process may take over anything but a search
     */
    public static Entrant of(Game game, String text, Map<String, String> options, Duration timeout) {
        String identity = text + " " + new TreeMap<>(options);
        if (text.equals("random")) {
            if (!options.isEmpty()) {
                throw refusal("random has no options");
            }
            return new Entrant(text, identity, false, log -> new RandomPlayer());
        }
        if (text.startsWith(LEVEL)) {
            int level = number("a level", text.substring(LEVEL.length()), Limits.MAX_LEVEL);
            EngineOptions resources = resources(options);
            return new Entrant(text, identity, false, log -> new LevelPlayer(game.newEngine(resources), level));
        }
        List<String> command = CommandLines.split(text);
        if (!CommandLines.isProgram(command.get(0))) {
            throw refusal("cannot run " + Quote.of(command.get(0))
                    + "; an engine is level:N, random, or the command line of a program");
        }
        Launch launch = new Launch(command, options, timeout);
        return new Entrant(
                nameOf(command), identity, true, log -> Protocol.of(game).connect(launch, log));
    }

    /** One of our engines at full strength. */
    public static Entrant ofEngine(String name, Supplier<Engine> newEngine) {
        return new Entrant(name, name, false, log -> new LevelPlayer(newEngine.get(), Limits.MAX_LEVEL));
    }

    private static String nameOf(List<String> command) {
        return IntStream.range(0, command.size())
                .filter(index -> index == 0 || !JAVA_FLAGS_WITH_VALUES.contains(command.get(index - 1)))
                .mapToObj(command::get)
                .filter(word -> !word.startsWith("-"))
                .map(word -> new File(word).getName())
                .collect(Collectors.joining(" "))
                .codePoints()
                .limit(MAX_NAME)
                .map(c -> Character.isISOControl(c) ? ' ' : c)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString()
                .strip();
    }

    private static EngineOptions resources(Map<String, String> options) {
        EngineOptions resources = EngineOptions.defaults();
        for (Map.Entry<String, String> option : options.entrySet()) {
            resources = switch (option.getKey().toLowerCase(Locale.ROOT)) {
                case "threads", "numthreads" ->
                    resources.withThreads(number(option.getKey(), option.getValue(), EngineOptions.MAX_THREADS));
                case "hash", "tablesizemib" ->
                    resources.withHashMiB(number(option.getKey(), option.getValue(), EngineOptions.MAX_HASH_MIB));
                default ->
                    throw refusal("a level has no option " + Quote.of(option.getKey()) + "; it has Hash, Threads");
            };
        }
        return resources;
    }

    private static int number(String name, String text, int max) {
        int number = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
        if (number < 1 || number > max) {
            throw refusal(name + " must be from 1 to " + max + ", not " + Quote.of(text));
        }
        return number;
    }

    private static InputException refusal(String message) {
        return new InputException("bad-engine", message);
    }

    Entrant numbered(int number) {
        return new Entrant(name + " (" + number + ")", identity, external, starter);
    }
}
