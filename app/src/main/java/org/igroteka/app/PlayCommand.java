package org.igroteka.app;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.igroteka.app.terminal.Console;
import org.igroteka.app.terminal.TerminalGame;
import org.igroteka.core.Ruleset;
import org.igroteka.core.Side;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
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

    @Option(names = "--side", paramLabel = "first|second", description = "Your side (default: first).")
    private Side side = Side.FIRST;

    @Override
    public Integer call() throws IOException {
        if (level < 1 || level > Limits.MAX_LEVEL) {
            throw new ParameterException(
                    spec.commandLine(), "--level must be from 1 to " + Limits.MAX_LEVEL + ", not " + level);
        }
        try (Console console = Console.open(spec.commandLine().getOut());
                Engine engine = ruleset.game().newEngine()) {
            new TerminalGame(console, Games.ALL, engine, ruleset.start(), side, level).play();
        }
        return ExitCode.OK;
    }
}
