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
import org.igroteka.core.Game;
import org.igroteka.core.spi.Bench;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.core.spi.TimeoutRule;
import org.igroteka.protocols.WarmUp;
import org.igroteka.protocols.client.EngineLog;
import org.jspecify.annotations.Nullable;

/** One run of a match. Games are played on threads of their own; the calling thread alone counts, saves and reports. */
public final class Match {
    private sealed interface Event {}

    private record Finished(GameRunner.Played game) implements Event {}

    private record Failed(Throwable cause) implements Event {}

    private record Cancelled() implements Event {}

    private final Terms terms;
    private final Schedule schedule;
    private final PrintWriter progress;
    private final Scoreboard scoreboard = new Scoreboard();
    private final ThinkingTimes thinking = new ThinkingTimes();
    private final Report report;
    private final Bench bench;
    private final TimeoutRule timeoutRule;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();

    public Match(Catalogue catalogue, Terms terms, Schedule schedule, PrintWriter progress) {
        this.terms = terms;
        this.schedule = schedule;
        this.progress = progress;
        Game game = terms.ruleset().game();
        this.timeoutRule = catalogue.timeoutRule(game);
        this.bench = catalogue.bench(game);
        this.report = new Report(terms, schedule, scoreboard, catalogue.presenter(game));
    }

    /** Plays the games that are missing, and returns the summary. However it ends, every engine has gone by then. */
    public List<String> run() throws IOException, InterruptedException {
        try (MatchFile file = schedule.pgn().isPresent()
                        ? new MatchFile(schedule.pgn().get(), terms)
                        : null;
                MatchLog log =
                        schedule.log().isPresent() ? new MatchLog(schedule.log().get()) : null) {
            if (file != null) {
                file.begin(schedule.resume()).forEach(scoreboard::add);
            }
            say(report.title() + (scoreboard.games() == 0 ? "" : "; resuming after " + scoreboard.games() + " games"));
            play(file, log == null ? entrant -> EngineLog.NONE : log::of);
        }
        if (terms.pace().isTimed() && thinking.isComplete()) {
            say(report.thinking(thinking));
        }
        return report.summary();
    }

    /** Whether the SPRT has found for the first engine. */
    public boolean isH1Accepted() {
        return isDecided() && schedule.sprt().orElseThrow().logLikelihoodRatio(scoreboard.pairs()) > 0;
    }

    /** Has {@link #run} return soon, from any thread. The games in progress are dropped, and count for nobody. */
    public void cancel() {
        events.add(new Cancelled());
    }

    private void play(@Nullable MatchFile file, Function<Entrant, EngineLog> logs)
            throws IOException, InterruptedException {
        List<Integer> missing = IntStream.range(0, schedule.games())
                .filter(game -> !scoreboard.has(game))
                .boxed()
                .toList();
        if (missing.isEmpty() || isDecided()) {
            return;
        }
        if (terms.pace().isTimed() && !terms.entrants().stream().allMatch(Entrant::external)) {
            WarmUp.run(terms.ruleset().game(), bench, () -> !events.isEmpty());
        }
        Queue<Integer> unplayed = new ConcurrentLinkedQueue<>(missing);
        List<Thread> runners = new ArrayList<>();
        try {
            while (runners.size() < Math.min(schedule.concurrency(), missing.size())) {
                Thread thread = new Thread(() -> runGames(unplayed, logs), "runner");
                runners.add(thread);
                thread.start();
            }
            collect(missing.size(), file);
        } finally {
            unplayed.clear();
            runners.forEach(Thread::interrupt);
            for (Thread thread : runners) {
                thread.join();
            }
        }
    }

    private void runGames(Queue<Integer> unplayed, Function<Entrant, EngineLog> logs) {
        try (GameRunner runner = new GameRunner(terms, timeoutRule, logs)) {
            for (Integer game = unplayed.poll(); game != null; game = unplayed.poll()) {
                events.add(new Finished(runner.play(game)));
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
            scoreboard.add(finished.game().result());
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
        return schedule.sprt()
                .filter(sprt -> sprt.isDecided(scoreboard.pairs()))
                .isPresent();
    }

    private void say(String line) {
        progress.println(line);
        progress.flush();
    }
}
