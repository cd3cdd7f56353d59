package org.igroteka.app.records;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.function.Function;
import org.igroteka.core.CommonError;
import org.igroteka.core.InputException;
import org.igroteka.core.record.AnnotatedGame;
import org.igroteka.core.record.RecordReader;
import picocli.CommandLine;

/** One run through a command's files. It writes each game, reports each broken one, and goes on. */
final class Rewriting implements RecordSources.Visitor {
    private final Function<InputStream, RecordReader> readers;
    private final RecordFiles.Rewriter rewriter;
    private final PrintWriter out;
    private final PrintWriter err;
    private final String separator;
    private final boolean severalPaths;
    private boolean wroteGame;
    private boolean failed;

    Rewriting(
            Function<InputStream, RecordReader> readers,
            RecordFiles.Rewriter rewriter,
            CommandLine line,
            String separator,
            boolean severalPaths) {
        this.readers = readers;
        this.rewriter = rewriter;
        this.out = line.getOut();
        this.err = line.getErr();
        this.separator = separator;
        this.severalPaths = severalPaths;
    }

    @Override
    public void read(String name, InputStream in, boolean named) throws IOException {
        RecordReader reader = readers.apply(in);
        String file = named && !severalPaths ? "" : name + ": ";
        for (long number = 1; !out.checkError(); number++) {
            String place = file + "game " + number;
            try {
                Optional<AnnotatedGame> game = reader.next();
                if (game.isEmpty()) {
                    return;
                }
                reader.warnings().forEach(warning -> say(place + ": " + warning.message()));
                out.print((wroteGame ? separator : "") + rewriter.rewrite(game.get(), printable(place)));
                wroteGame = true;
            } catch (InputException e) {
                boolean noRecord = e.code().equals(CommonError.NO_RECORD.code());
                if (noRecord && number == 1 && !named) {
                    skipped(name, "it holds no game");
                } else if (e.code().equals(CommonError.BAD_ENCODING.code())) {
                    fail(file + e.getMessage() + ", with --encoding");
                } else {
                    fail((noRecord ? file : place + ": ") + e.getMessage());
                }
            }
        }
    }

    @Override
    public void cannotRead(String name, String cause) {
        fail("cannot read " + name + ": " + cause);
    }

    @Override
    public void skipped(String name, String cause) {
        say("skipped " + name + ": " + cause);
    }

    /** Reports what shows only at the end, and returns whether all went well. */
    boolean finish() {
        if (out.checkError()) {
            fail("cannot write to standard output");
        } else if (!wroteGame && !failed) {
            fail("no file holds a game");
        }
        return !failed;
    }

    private void fail(String message) {
        failed = true;
        say(message);
    }

    private void say(String message) {
        err.println("igroteka: " + printable(message));
    }

    /** A file's name may hold line breaks, or codes that a terminal would obey. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
