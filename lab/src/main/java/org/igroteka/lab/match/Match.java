package org.igroteka.lab.match;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.igroteka.protocols.WarmUp;
import org.igroteka.protocols.client.EngineLog;
import org.jspecify.annotations.Nullable;

/** One run of a match. Referees play on threads of their own; the calling thread alone counts, saves and reports. */
public final class Match {
    private sealed interface Event {}

    private record Finished(Referee.Played game) implements Event {}

    private record Failed(Throwable cause) implements Event {}

    private record Cancelled() implements Event {}

    private final Terms terms;
    private final Schedule schedule;
    private final PrintWriter progress;
    private final Tally tally = new Tally();
    private final ThinkingTimes thinking = new ThinkingTimes();
    private final Report report;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();

    public Match(Terms terms, Schedule schedule, PrintWriter progress) {
        this.terms = terms;
        this.schedule = schedule;
        this.progress = progress;
        this.report = new Report(terms, schedule, tally);
    }

    /** Plays the games that are missing, and returns the summary. However it ends, every engine has gone by then. */
    public List<String> run() throws IOException, InterruptedException {
        try (MatchFile file = schedule.pgn().isPresent()
                        ? new MatchFile(schedule.pgn().get(), terms)
                        : null;
                MatchLog log =
                        schedule.log().isPresent() ? new MatchLog(schedule.log().get()) : null) {
            if (file != null) {
                file.begin(schedule.resume()).forEach(tally::add);
            }
            say(report.title() + (tally.games() == 0 ? "" : "; resuming after " + tally.games() + " games"));
            play(file, log == null ? entrant -> EngineLog.NONE : log::of);
        }
        if (terms.pace().isTimed() && thinking.isComplete()) {
            say(report.thinking(thinking));
        }
        return report.summary();
    }

    /** Has {@link #run} return soon, from any thread. The games in progress are dropped, and count for nobody. */
    public void cancel() {
        events.add(new Cancelled());
    }

    private void play(@Nullable MatchFile file, Function<Entrant, EngineLog> logs)
            throws IOException, InterruptedException {
        List<Integer> missing = IntStream.range(0, schedule.games())
                .filter(game -> !tally.has(game))
                .boxed()
                .toList();
        if (missing.isEmpty() || isDecided()) {
            return;
        }
        if (terms.pace().isTimed() && !terms.entrants().stream().allMatch(Entrant::external)) {
            WarmUp.run(terms.ruleset().game(), () -> !events.isEmpty());
        }
        Queue<Integer> unplayed = new ConcurrentLinkedQueue<>(missing);
        List<Thread> referees = new ArrayList<>();
        try {
            while (referees.size() < Math.min(schedule.concurrency(), missing.size())) {
                Thread thread = new Thread(() -> referee(unplayed, logs), "referee");
                referees.add(thread);
                thread.start();
            }
            collect(missing.size(), file);
        } finally {
            unplayed.clear();
            referees.forEach(Thread::interrupt);
            for (Thread thread : referees) {
                thread.join();
            }
        }
    }

    private void referee(Queue<Integer> unplayed, Function<Entrant, EngineLog> logs) {
        try (Referee referee = new Referee(terms, logs)) {
            for (Integer game = unplayed.poll(); game != null; game = unplayed.poll()) {
                events.add(new Finished(referee.play(game)));
            }
        } catch (CancellationException e) {
            events.add(new Cancelled());
        } catch (RuntimeException | Error e) {
            events.add(new Failed(e));
        }
    }

    private void collect(int games, @Nullable MatchFile file) throws IOException, InterruptedException {
        for (int left = games; left > 0 && !isDecided(); left--) {
            Event event = events.take();
            if (event instanceof Failed failed) {
                rethrow(failed.cause());
            }
            if (!(event instanceof Finished finished)) {
                say(file == null ? "Interrupted." : "Interrupted. The same command with --resume goes on from here.");
                return;
            }
            if (file != null) {
                file.append(finished.game());
            }
            tally.add(finished.game().result());
            thinking.addAll(finished.game().thinking());
            say(report.progress(finished.game().result()));
        }
    }

    private static void rethrow(Throwable cause) {
        if (cause instanceof Error error) {
            throw error;
        }
        throw (RuntimeException) cause;
    }

    private boolean isDecided() {
        return schedule.sprt().filter(sprt -> sprt.isDecided(tally.pairs())).isPresent();
    }

    private void say(String line) {
        progress.println(line);
        progress.flush();
    }
}
