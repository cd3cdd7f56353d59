package org.igroteka.app;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.igroteka.app.terminal.FileErrors;
import org.igroteka.core.InputException;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordReader;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The file of games that a command goes through. */
final class RecordFile {
    @FunctionalInterface
    interface Rewriter {
        /** The text to write for a game. Games are numbered from 1. */
        String rewrite(AnnotatedGame game, long number);
    }

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "PGN, SGF, GameStrings or position strings; - is standard input.")
    private Path file;

    /** Writes each game to standard output, reports each broken one, and returns the exit status. */
    int rewrite(String separator, Rewriter rewriter) throws IOException {
        boolean piped = file.toString().equals("-");
        try (InputStream in = piped ? System.in : Files.newInputStream(file)) {
            return rewrite(new RecordReader(in, Games.ALL.games()), separator, rewriter);
        } catch (IOException e) {
            throw new IOException("cannot read " + (piped ? "standard input" : file) + ": " + FileErrors.cause(e), e);
        }
    }

    private int rewrite(RecordReader reader, String separator, Rewriter rewriter) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        int status = ExitCode.OK;
        String lead = "";
        for (long number = 1; !out.checkError(); number++) {
            try {
                Optional<AnnotatedGame> game = reader.next();
                if (game.isEmpty()) {
                    return status;
                }
                out.print(lead + rewriter.rewrite(game.get(), number));
                lead = separator;
            } catch (InputException e) {
                String place = e.code().equals("no-record") ? "" : "game " + number + ": ";
                err.println("igroteka: " + place + e.getMessage());
                status = ExitCode.SOFTWARE;
            }
        }
        err.println("igroteka: cannot write to standard output");
        return ExitCode.SOFTWARE;
    }
}
