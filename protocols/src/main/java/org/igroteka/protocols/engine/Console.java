package org.igroteka.protocols.engine;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import org.igroteka.core.InputException;
import org.igroteka.protocols.Daemons;
import org.igroteka.protocols.LineReader;

/**
 * An engine's input and output. Commands are carried out in order on one thread; another reads ahead, so that a search
 * can see a {@code stop} that is waiting behind it.
 */
final class Console {
    private static final int READ_AHEAD = 256;

    private final PrintWriter out;
    private final Deque<Command> waiting = new ArrayDeque<>();
    private volatile long arrivals;
    private volatile boolean inputEnded;
    private boolean outputBroken;

    private Console(PrintWriter out) {
        this.out = out;
    }

    /** Starts reading, up to the end of input or the command with this verb. */
    static Console open(InputStream in, PrintWriter out, String lastVerb) {
        Console console = new Console(out);
        Daemons.create("protocol-input", () -> console.readAll(new LineReader(in), lastVerb))
                .start();
        return console;
    }

    private void readAll(LineReader reader, String lastVerb) {
        try {
            for (Optional<LineReader.Line> line = reader.next(); line.isPresent(); line = reader.next()) {
                Command command = new Command(line.get());
                add(command);
                if (command.verb().equals(lastVerb)) {
                    break;
                }
            }
        } finally {
            endInput();
        }
    }

    private synchronized void add(Command command) {
        while (waiting.size() >= READ_AHEAD) {
            await();
        }
        waiting.add(command);
        announce();
    }

    /** Queues Ctrl-C like a command, so that it ends the searches asked for before it and none after. */
    synchronized void interrupt() {
        waiting.add(Command.interrupt());
        announce();
    }

    private synchronized void endInput() {
        inputEnded = true;
        announce();
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Every writer holds the lock.
    private synchronized void announce() {
        arrivals++;
        notifyAll();
    }

    /** Carries out every command. A failure of any kind goes to {@code refuse} as one line, and the next follows. */
    void serve(Consumer<Command> execute, Consumer<String> refuse) {
        for (Optional<Command> command = next(); command.isPresent(); command = next()) {
            try {
                execute.accept(command.get());
            } catch (InputException e) {
                refuse.accept(String.valueOf(e.getMessage()));
            } catch (RuntimeException e) {
                refuse.accept("internal error: " + e.toString().replaceAll("\\R", " "));
            }
        }
    }

    private synchronized Optional<Command> next() {
        while (waiting.isEmpty() && !inputEnded && !outputBroken) {
            await();
        }
        notifyAll();
        return outputBroken ? Optional.empty() : Optional.ofNullable(waiting.poll());
    }

    /** Changes whenever input arrives, and is cheap enough to ask for at every poll of a search. */
    long arrivals() {
        return arrivals;
    }

    synchronized void awaitArrivalAfter(long seen) {
        while (arrivals == seen) {
            await();
        }
    }

    synchronized boolean isWaiting(String verb) {
        return waiting.stream().anyMatch(command -> command.verb().equals(verb));
    }

    /** Takes the waiting commands with this verb out of their turn, and counts them. */
    synchronized int takeAll(String verb) {
        int before = waiting.size();
        waiting.removeIf(command -> command.verb().equals(verb));
        notifyAll();
        return before - waiting.size();
    }

    boolean hasInputEnded() {
        return inputEnded;
    }

    /** Whether no further command, such as a {@code stop}, can arrive while the present one lasts. */
    synchronized boolean isDeaf() {
        return inputEnded || waiting.size() >= READ_AHEAD;
    }

    /** Whether whoever was reading our output has gone. */
    boolean isOutputBroken() {
        return outputBroken;
    }

    void say(String line) {
        out.print(line);
        out.print('\n');
        outputBroken = out.checkError();
    }

    @SuppressWarnings("WaitNotInLoop") // Each caller loops on its own condition.
    private synchronized void await() {
        try {
            wait();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while waiting for input", e);
        }
    }
}
