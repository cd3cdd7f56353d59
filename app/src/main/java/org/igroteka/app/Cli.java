package org.igroteka.app;

import java.io.PrintWriter;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.igroteka.core.InputException;
import org.igroteka.core.Ruleset;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The command line. A failure is one plain line and status 1; a wrong call is one line and status 2. */
@Command(
        name = "igroteka",
        description = "Play, learn and analyse Hive, Dao Shi Xiang and Vasarely Chess. With no command, serves them.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Version.class,
        subcommands = {
            ServeCommand.class,
            SiteCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            AdminCommand.class,
            PlayCommand.class,
            ConvertCommand.class,
            AnalyseCommand.class,
            ArchiveCommand.class,
            MatchCommand.class,
            BotCommand.class,
            UhpCommand.class,
            UciCommand.class,
            UgiCommand.class,
            PerftCommand.class,
            BenchCommand.class,
            LabCommand.class,
        })
public final class Cli {
    private static final Set<String> OWN_FLAGS = Set.of("-h", "--help", "-V", "--version");

    private Cli() {}

    public static int run(PrintWriter out, PrintWriter err, String... args) {
        String[] call = withDefaultCommand(args);
        if (call[0].equals("serve")) {
            ServeCommand.prepareLogging();
        }
        CommandLine line = new CommandLine(new Cli())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Ruleset.class, Cli::ruleset)
                .setParameterExceptionHandler((e, given) -> wrongCall(err, e))
                .setExecutionExceptionHandler((e, command, parsed) -> failure(err, e));
        try {
            return line.execute(call);
        } catch (OutOfMemoryError e) {
            return failure(
                    err, new IllegalStateException("out of memory; give Java more with IGROTEKA_JAVA_OPTS=-Xmx4g"));
        } finally {
            out.flush();
        }
    }

    /** With no command, any flags are those of {@code serve}. */
    private static String[] withDefaultCommand(String[] args) {
        boolean serves = args.length == 0 || (args[0].startsWith("-") && !OWN_FLAGS.contains(args[0]));
        return serves
                ? Stream.concat(Stream.of("serve", "--open"), Stream.of(args)).toArray(String[]::new)
                : args;
    }

    private static Ruleset ruleset(String id) {
        try {
            return Games.ALL.ruleset(id);
        } catch (InputException e) {
            throw new TypeConversionException(describe(e));
        }
    }

    /** Refuses an option's value outside its range as a wrong call. */
    static void requireWithin(CommandSpec spec, String name, double value, long min, long max) {
        if (!(value >= min && value <= max)) {
            throw new ParameterException(spec.commandLine(), name + " must be from " + min + " to " + max);
        }
    }

    private static int wrongCall(PrintWriter err, ParameterException e) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        err.println("igroteka: " + describe(e) + " (see '" + command + " --help')");
        return ExitCode.USAGE;
    }

    private static int failure(PrintWriter err, Exception e) {
        err.println("igroteka: " + describe(e));
        return ExitCode.SOFTWARE;
    }

    private static String describe(Exception e) {
        return Objects.requireNonNullElse(e.getMessage(), e.toString()).replaceAll("\\s*\\R\\s*", " ");
    }
}
