package org.igroteka.protocols.client;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.igroteka.core.spi.Quote;
import org.igroteka.protocols.Daemons;
import org.igroteka.protocols.LineReader;

/** A conversation with another program, in which nothing that it does or fails to do can block us or fill our memory. */
final class EngineProcess {
    private static final int UNREAD_LINES = 64;
    private static final int MAX_REPLY_LINES = 200_000;
    private static final long MAX_REPLY_CHARS = 32L << 20;
    private static final long POLL_NANOS = Duration.ofMillis(100).toNanos();
    private static final int LEAVING_MILLIS = 500;

    private final ProcessTree tree;
    private final Process process;
    private final PrintWriter input;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(task -> Daemons.create("engine-in", task));
    private final BlockingQueue<LineReader.Line> unread = new ArrayBlockingQueue<>(UNREAD_LINES);
    private final EngineLog log;
    private final Thread reader;
    private final Thread errorReader;
    private volatile String lastError = "";

    private String awaited = "";
    private Duration timeout = Duration.ZERO;
    private long askedAt;
    private int replyLines;
    private long replyChars;

    EngineProcess(Launch launch, EngineLog log) {
        this.log = log;
        try {
            tree = new ProcessTree(launch.command());
        } catch (IOException e) {
            throw launch.refusal("cannot be started: " + e.getMessage());
        }
        process = tree.root();
        input = new PrintWriter(process.getOutputStream(), false, StandardCharsets.UTF_8);
        reader = Daemons.create("engine-out", this::readOutput);
        reader.start();
        errorReader = Daemons.create("engine-err", this::readErrors);
        errorReader.start();
    }

    private void readOutput() {
        LineReader lines = new LineReader(process.getInputStream());
        try {
            for (Optional<LineReader.Line> line = lines.next(); line.isPresent(); line = lines.next()) {
                log.record(EngineLog.Stream.OUTPUT, line.get().text());
                unread.put(line.get());
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void readErrors() {
        LineReader lines = new LineReader(process.getErrorStream());
        // A traceback points at the fault by its indents.
        for (Optional<LineReader.Line> line = lines.nextIndented(); line.isPresent(); line = lines.nextIndented()) {
            log.record(EngineLog.Stream.ERROR, line.get().text());
            if (!line.get().text().isEmpty()) {
                lastError = line.get().text().strip();
            }
        }
    }

    void send(String line) {
        log.record(EngineLog.Stream.INPUT, line);
        writer.execute(() -> {
            input.print(line);
            input.print('\n');
            input.flush();
        });
    }

    /** Starts the wait for a reply, which a fault will call by this name. */
    void expect(String reply, Duration within) {
        awaited = reply;
        timeout = within;
        askedAt = System.nanoTime();
        replyLines = 0;
        replyChars = 0;
    }

    /** The next line of the expected reply. */
    String nextLine() throws EngineFault {
        try {
            LineReader.Line line = awaitLine();
            if (line.tooLong()) {
                throw new EngineFault(EngineFault.Kind.BAD_OUTPUT, "wrote " + LineReader.TOO_LONG);
            }
            replyChars += line.text().length();
            if (++replyLines > MAX_REPLY_LINES || replyChars > MAX_REPLY_CHARS) {
                throw new EngineFault(EngineFault.Kind.BAD_OUTPUT, "flooded its output in place of " + awaited);
            }
            return line.text();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private LineReader.Line awaitLine() throws EngineFault, InterruptedException {
        while (true) {
            long left = timeout.toNanos() - (System.nanoTime() - askedAt);
            if (left <= 0) {
                throw new EngineFault(
                        EngineFault.Kind.TIME, "did not give " + awaited + " within " + timeout.toMillis() + " ms");
            }
            // A grandchild can hold the pipe open, so the end of the output is not the only sign of a crash.
            boolean gone = !reader.isAlive() || !process.isAlive();
            LineReader.Line line = unread.poll(Math.min(left, POLL_NANOS), TimeUnit.NANOSECONDS);
            if (line != null) {
                return line;
            }
            if (gone) {
                throw crash();
            }
        }
    }

    private EngineFault crash() throws InterruptedException {
        // Its last words, such as a traceback, may still be in the pipe.
        errorReader.join(LEAVING_MILLIS);
        String how = process.isAlive() ? "closed its output" : "exited with status " + process.exitValue();
        String lastWords = lastError.isEmpty() ? "" : ", saying " + Quote.of(lastError);
        return new EngineFault(EngineFault.Kind.CRASH, how + " before " + awaited + lastWords);
    }

    /** Remembers what the engine has started, in case it dies and orphans them. */
    void noteDescendants() {
        tree.noteDescendants();
    }

    /** Asks the engine to leave with this command, then ends whatever is left of it. */
    void close(String farewell) {
        tree.noteDescendants();
        send(farewell);
        writer.execute(input::close);
        writer.shutdown();
        try {
            process.waitFor(LEAVING_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            tree.kill();
            reader.interrupt();
        }
    }
}
