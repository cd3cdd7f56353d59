package org.igroteka.app;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.igroteka.app.bot.Bot;
import org.igroteka.app.bot.BotEngine;
import org.igroteka.app.bot.BotSettings;
import org.igroteka.core.Game;
import org.igroteka.core.InputException;
import org.igroteka.core.spi.Quote;
import org.igroteka.lab.match.Entrant;
import org.igroteka.protocols.WarmUp;
import org.igroteka.server.base.Problem;
import org.igroteka.server.players.Players;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "bot",
        sortOptions = false,
        description = "Puts an engine on a server as a marked bot, which takes challenges until it is stopped.",
        footer = "%nThe key of the bot's account is read from IGROTEKA_KEY. A server on this machine needs none."
                + " See docs/bots.md.")
final class BotCommand implements Callable<Integer> {
    private static final Pattern SERVER =
            Pattern.compile("(https?://([A-Za-z0-9.-]+|\\[[0-9a-fA-F:]+])(:\\d{1,5})?)/?");
    private static final Pattern TOURNAMENT = Pattern.compile("(?:.*/tournaments/)?([\\w-]{1,32})");
    private static final int MAX_SECONDS = 3_600;
    private static final int MAX_CONCURRENCY = 256;
    private static final int MAX_NAME = 20;

    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "ENGINE",
            defaultValue = "level:8",
            description = "level:N, random, or the command line of a UHP, UCI or UGI engine, in quotes."
                    + " Default: ${DEFAULT-VALUE}.")
    private String engine;

    @Option(
            names = "--server",
            paramLabel = "URL",
            defaultValue = "http://127.0.0.1:8080",
            description = "Default: ${DEFAULT-VALUE}.")
    private String server;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "hive, dao or vasarely. Default: all for a level, and for a program the one that it plays.")
    private @Nullable String game;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The name of a bot with no key. Default: the engine's.")
    private @Nullable String name;

    @Option(names = "--option", paramLabel = "NAME=VALUE", description = "An option for the engine.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--tournament", paramLabel = "ID", description = "A tournament to enter, by its id or its link.")
    private List<String> tournaments = new ArrayList<>();

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            description = "Games on a live clock that it agrees to play at once. Default: ${DEFAULT-VALUE}.")
    private int concurrency = 4;

    @Option(
            names = "--movetime",
            paramLabel = "S",
            description = "Whole seconds for a turn with no clock or in correspondence. Default: ${DEFAULT-VALUE}.")
    private int moveTime = 2;

    @Option(
            names = "--timeout",
            paramLabel = "S",
            description = "Seconds after which a silent engine has hung. Default: ${DEFAULT-VALUE}.")
    private int timeout = 20;

    @Override
    public Integer call() throws InterruptedException {
        String key = key();
        BotSettings settings = settings();
        Entrant entrant = settings.engine().entrant(settings.games().get(0));
        String localName = Objects.requireNonNullElse(name, nameFor(entrant));
        Bot bot = Bot.connect(
                Games.ALL, settings, key, localName, spec.commandLine().getOut()::println);
        // It also runs when a failure ends the program, and leaves no engine behind.
        Runtime.getRuntime().addShutdownHook(new Thread(bot::close, "shutdown"));
        if (!entrant.external()) {
            settings.games().forEach(each -> WarmUp.run(each, Games.ALL.bench(each), () -> false));
        }
        bot.run();
        return ExitCode.OK;
    }

    /** No refusal quotes the key. */
    private @Nullable String key() {
        String key =
                Objects.requireNonNullElse(System.getenv("IGROTEKA_KEY"), "").strip();
        if (key.isEmpty()) {
            return null;
        }
        if (name != null) {
            throw wrongCall("--name is for a bot with no key; with IGROTEKA_KEY it has its account's name");
        }
        try {
            Players.hashOf(key);
            return key;
        } catch (Problem e) {
            throw wrongCall("IGROTEKA_KEY is not a key: " + e.getMessage());
        }
    }

    private BotSettings settings() throws InterruptedException {
        Cli.requireWithin(spec, "--concurrency", concurrency, 1, MAX_CONCURRENCY);
        Cli.requireWithin(spec, "--movetime", moveTime, 1, MAX_SECONDS);
        Cli.requireWithin(spec, "--timeout", timeout, 1, MAX_SECONDS);
        Matcher url = SERVER.matcher(server);
        if (!url.matches()) {
            throw wrongCall("--server must be a scheme and a host with no path, such as https://games.example.org");
        }
        List<String> ids = tournaments.stream().map(this::tournamentId).toList();
        BotEngine chosen = new BotEngine(engine, options, Duration.ofSeconds(timeout));
        try {
            List<Game> games = chosen.findGames(game == null ? Games.ALL.games() : List.of(Games.ALL.game(game)));
            return new BotSettings(
                    URI.create(url.group(1)), chosen, games, Duration.ofSeconds(moveTime), concurrency, ids);
        } catch (InputException e) {
            throw wrongCall(String.valueOf(e.getMessage()));
        }
    }

    private String tournamentId(String text) {
        Matcher link = TOURNAMENT.matcher(text);
        if (!link.matches()) {
            throw wrongCall("--tournament takes a tournament's id or link, not " + Quote.of(text));
        }
        return link.group(1);
    }

    /** An account's name from an engine's: {@code level-8}, or {@code python3-mine-py}. */
    private static String nameFor(Entrant entrant) {
        String name = entrant.name().replaceAll("[^A-Za-z0-9_]+", "-").replaceAll("^-|-$", "");
        return name.length() < 2 ? "my-engine" : name.substring(0, Math.min(name.length(), MAX_NAME));
    }

    private ParameterException wrongCall(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
