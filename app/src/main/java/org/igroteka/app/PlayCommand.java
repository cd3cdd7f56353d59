package org.igroteka.app;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.igroteka.app.terminal.Computer;
import org.igroteka.app.terminal.Console;
import org.igroteka.app.terminal.TerminalGame;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.play.games.Seat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "play", description = "Plays against the computer in the terminal.")
final class PlayCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "RULESET", description = "Such as hive, hive:mlp, dao or vasarely.")
    private Ruleset ruleset;

    @Option(
            names = "--level",
            paramLabel = "N",
            defaultValue = "3",
            description = "The computer's strength, from 1 to 8 (default: ${DEFAULT-VALUE}).")
    private int level;

    @Option(
            names = "--movetime",
            paramLabel = "S",
            description = "Seconds that level 8 thinks for a turn (default: 3).")
    private @Nullable String moveTime;

    @Option(
            names = "--clock",
            paramLabel = "S+S",
            description = "Level 8's own clock instead, in seconds for the game and for each turn: 300+2.")
    private @Nullable String clock;

    @Option(names = "--side", paramLabel = "first|second", description = "Your side (default: first).")
    private Side side = Side.FIRST;

    @Override
    public Integer call() throws IOException {
        if (level < 1 || level > Limits.MAX_LEVEL) {
            throw new ParameterException(
                    spec.commandLine(), "--level must be from 1 to " + Limits.MAX_LEVEL + ", not " + level);
        }
        Computer computer = new Computer(limits());
        try (Console console = Console.open(spec.commandLine().getOut());
                Engine engine = ruleset.game().newEngine()) {
            new TerminalGame(console, Games.ALL, engine, ruleset.start(), side, computer).play();
        }
        return ExitCode.OK;
    }

    private Limits limits() {
        if (moveTime != null && clock != null) {
            throw new ParameterException(spec.commandLine(), "give --movetime or --clock, not both");
        }
        if ((moveTime != null || clock != null) && level != Limits.MAX_LEVEL) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--movetime and --clock need --level " + Limits.MAX_LEVEL + "; the others answer at once");
        }
        Limits limits = Limits.none().withLevel(level);
        if (clock != null) {
            return limits.withClock(MatchLimits.clock(clock));
        }
        return limits.withMoveTime(
                moveTime == null
                        ? Duration.ofSeconds(Seat.USUAL_THINK_SECONDS)
                        : MatchLimits.positive("--movetime", moveTime));
    }
}
