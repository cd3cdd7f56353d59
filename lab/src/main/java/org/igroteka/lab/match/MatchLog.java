package org.igroteka.lab.match;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.igroteka.core.InputException;
import org.igroteka.protocols.client.EngineLog;

/** The file of {@code match --log}: every line to and from the engines, with its time and its process. */
final class MatchLog implements AutoCloseable {
    private static final String FIRST_LINE = "# Igroteka match log\n";

    private final PrintWriter out;
    private final long startNanos = System.nanoTime();
    private final AtomicInteger processes = new AtomicInteger();

    /** Adds to an earlier log, but to no other file. */
    MatchLog(Path path) throws IOException {
        if (Files.isRegularFile(path) && Files.size(path) > 0 && !isLog(path)) {
            throw new InputException("bad-match-file", path + " is not a match log; name another file");
        }
        out = new PrintWriter(Files.newBufferedWriter(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND));
        write(FIRST_LINE);
    }

    private static boolean isLog(Path path) throws IOException {
        try (var in = Files.newInputStream(path)) {
            return new String(in.readNBytes(FIRST_LINE.length()), StandardCharsets.UTF_8).equals(FIRST_LINE);
        }
    }

    /** The log of one more process, which gets a number of its own, since an engine may run several times. */
    EngineLog of(Entrant entrant) {
        String name = entrant.name() + " #" + processes.incrementAndGet();
        return (stream, line) -> write(String.format(
                Locale.ROOT, "%.3f %s %s %s\n", (System.nanoTime() - startNanos) / 1e9, name, sign(stream), line));
    }

    private static String sign(EngineLog.Stream stream) {
        return switch (stream) {
            case INPUT -> "<";
            case OUTPUT -> ">";
            case ERROR -> "!";
        };
    }

    private void write(String line) {
        out.print(line);
        out.flush();
    }

    @Override
    public void close() {
        out.close();
    }
}
