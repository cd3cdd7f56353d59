package org.igroteka.app;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import org.igroteka.lab.match.Entrant;
import org.igroteka.lab.match.Match;
import org.igroteka.lab.match.Openings;
import org.igroteka.lab.match.Schedule;
import org.igroteka.lab.match.Sprt;
import org.igroteka.lab.match.Terms;
import org.igroteka.protocols.client.Protocol;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "match",
        description = "Plays two engines against each other, and says how much stronger the first is.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class MatchCommand implements Callable<Integer> {
    private static final int USUAL_GAMES = 100;
    private static final int SPRT_GAMES = 20_000;
    private static final int MAX_GAMES = 1_000_000;
    private static final int MAX_CONCURRENCY = 256;
    private static final int USUAL_OPENING_TURNS = 4;
    private static final int MAX_OPENING_TURNS = 100;
    private static final int MAX_RESIGN = 100_000;
    private static final int USUAL_ELO1 = 10;
    private static final int CLEAN_UP_SECONDS = 10;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "RULESET", description = "Such as hive:mlp, dao or vasarely.")
    private Ruleset ruleset;

    @Parameters(index = "1", paramLabel = "ENGINE1", description = "level:N, random, or a command line in quotes.")
    private String engine1;

    @Parameters(index = "2", paramLabel = "ENGINE2", description = "Its opponent, in the same way.")
    private String engine2;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Default: " + USUAL_GAMES + ", or with --sprt at most " + SPRT_GAMES + ".")
    private @Nullable Integer games;

    @Mixin
    private MatchLimits limits;

    @Option(names = "--option1", paramLabel = "NAME=VALUE", description = "An option for the first engine.")
    private Map<String, String> options1 = new LinkedHashMap<>();

    @Option(names = "--option2", paramLabel = "NAME=VALUE", description = "An option for the second engine.")
    private Map<String, String> options2 = new LinkedHashMap<>();

    @Option(names = "--concurrency", paramLabel = "N", description = "Games to play at once. Default: 1.")
    private int concurrency = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the openings. Default: 1.")
    private long seed = 1;

    @Option(names = "--position", paramLabel = "TEXT", description = "A position string or a Hive GameString.")
    private @Nullable String position;

    @Option(
            names = "--opening-turns",
            paramLabel = "N",
            description = "Random turns before each pair of games. Default: " + USUAL_OPENING_TURNS
                    + ", or with --position 0.")
    private @Nullable Integer openingTurns;

    @Option(names = "--max-turns", paramLabel = "N", description = "Draws a game at N turns, counting both sides'.")
    private int maxTurns = GameRecord.MAX_ACTIONS;

    @Option(
            names = "--resign",
            paramLabel = "CP",
            description = "Ends a game once both engines give a side this lead, in centipoints, three turns running.")
    private @Nullable Integer resign;

    @Option(names = "--sprt", description = "Stops once it is clear whether the lead is nearer --elo0 or --elo1.")
    private boolean sprt;

    @Option(names = "--elo0", paramLabel = "ELO", description = "Default: 0.")
    private @Nullable Double elo0;

    @Option(names = "--elo1", paramLabel = "ELO", description = "Default: " + USUAL_ELO1 + ".")
    private @Nullable Double elo1;

    @Option(names = "--pgn", paramLabel = "FILE", description = "Writes each game here as it ends.")
    private @Nullable Path pgn;

    @Option(names = "--resume", description = "Counts the games already in the --pgn file, and plays the rest.")
    private boolean resume;

    @Option(
            names = "--log",
            paramLabel = "FILE",
            description = "Keeps the programs' protocol lines and standard error.")
    private @Nullable Path log;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Match match = arrange();
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        // On Ctrl-C the JVM lives only as long as this hook, which lets the match end its engines and give its score.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            match.cancel();
            ended.completeOnTimeout(false, CLEAN_UP_SECONDS, TimeUnit.SECONDS).join();
        }));
        try {
            PrintWriter out = spec.commandLine().getOut();
            match.run().forEach(out::println);
            out.flush();
            return ExitCode.OK;
        } finally {
            ended.complete(true);
        }
    }

    private Match arrange() {
        GameRecord start = position == null
                ? GameRecord.from(ruleset.start())
                : Protocol.of(ruleset.game()).read(ruleset, position);
        try {
            return new Match(
                    Games.ALL, terms(start), schedule(), spec.commandLine().getErr());
        } catch (InputException e) {
            throw wrongCall(String.valueOf(e.getMessage()));
        }
    }

    private Terms terms(GameRecord start) {
        int turns = Objects.requireNonNullElse(openingTurns, position == null ? USUAL_OPENING_TURNS : 0);
        Terms terms = Terms.agree(
                Entrant.of(ruleset.game(), engine1, options1, limits.answerTimeout()),
                Entrant.of(ruleset.game(), engine2, options2, limits.answerTimeout()),
                new Openings(start, within("--opening-turns", turns, 0, MAX_OPENING_TURNS), seed),
                limits.pace(),
                within("--max-turns", maxTurns, 1, GameRecord.MAX_ACTIONS));
        return resign == null ? terms : terms.resigningAt(within("--resign", resign, 1, MAX_RESIGN));
    }

    private Schedule schedule() {
        if (resume && pgn == null) {
            throw wrongCall("--resume needs the match's --pgn file");
        }
        if (log != null
                && pgn != null
                && log.toAbsolutePath().normalize().equals(pgn.toAbsolutePath().normalize())) {
            throw wrongCall("--log and --pgn must name different files");
        }
        if (!sprt && (elo0 != null || elo1 != null)) {
            throw wrongCall("--elo0 and --elo1 need --sprt");
        }
        Sprt test = new Sprt(elo0 == null ? 0 : elo0, elo1 == null ? USUAL_ELO1 : elo1);
        return new Schedule(
                within("--games", Objects.requireNonNullElse(games, sprt ? SPRT_GAMES : USUAL_GAMES), 1, MAX_GAMES),
                within("--concurrency", concurrency, 1, MAX_CONCURRENCY),
                sprt ? Optional.of(test) : Optional.empty(),
                Optional.ofNullable(pgn),
                resume,
                Optional.ofNullable(log));
    }

    private int within(String flag, int value, int min, int max) {
        if (value < min || value > max) {
            throw wrongCall(flag + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }

    private ParameterException wrongCall(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
