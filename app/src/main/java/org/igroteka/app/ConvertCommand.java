package org.igroteka.app;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.igroteka.app.terminal.FileErrors;
import org.igroteka.core.InputException;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.Pgn;
import org.igroteka.core.record.RecordReader;
import org.igroteka.core.spi.HostedGame;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "convert",
        description = {
            "Reads games in any format that Igroteka knows, checks each move and writes them to standard output.",
            "A broken game is reported, and the rest are still converted."
        })
final class ConvertCommand implements Callable<Integer> {
    enum Format {
        PGN,
        UHP
    }

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "PGN, SGF, GameStrings or position strings; - is standard input.")
    private Path file;

    @Option(
            names = "--to",
            paramLabel = "pgn|uhp",
            description = "PGN, which is the default, or one Hive GameString a game.")
    private Format format = Format.PGN;

    @Option(names = "--plain", description = "Leaves out comments, marks and variations, for programs that need that.")
    private boolean plain;

    @Override
    public Integer call() throws IOException {
        boolean piped = file.toString().equals("-");
        try (InputStream in = piped ? System.in : Files.newInputStream(file)) {
            return convert(new RecordReader(in, Games.ALL.games()));
        } catch (IOException e) {
            throw new IOException("cannot read " + (piped ? "standard input" : file) + ": " + FileErrors.cause(e), e);
        }
    }

    private int convert(RecordReader reader) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        int status = ExitCode.OK;
        String separator = "";
        for (long number = 1; !out.checkError(); number++) {
            try {
                Optional<AnnotatedGame> game = reader.next();
                if (game.isEmpty()) {
                    return status;
                }
                out.print(separator + write(game.get()));
                separator = format == Format.PGN ? "\n" : "";
            } catch (InputException e) {
                String place = e.code().equals("no-record") ? "" : "game " + number + ": ";
                err.println("igroteka: " + place + e.getMessage());
                status = ExitCode.SOFTWARE;
            }
        }
        err.println("igroteka: cannot write to standard output");
        return ExitCode.SOFTWARE;
    }

    private String write(AnnotatedGame game) {
        if (format == Format.PGN) {
            return Pgn.write(plain ? game.mainLineOnly() : game);
        }
        HostedGame hosted = HostedGame.of(game.start());
        Optional<String> gameString = hosted.dialect().gameString(game);
        if (gameString.isEmpty()) {
            throw new InputException(
                    "no-game-string", "a game of " + hosted.name() + " has no GameString; use --to pgn");
        }
        return gameString.get() + "\n";
    }
}
