package org.igroteka.protocols.engine;

import java.util.List;
import java.util.stream.Collectors;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Outcome;
import org.igroteka.core.Turn;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineLine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.Score;
import org.igroteka.core.engine.SearchListener;

/** One {@code go}, from its first {@code info} to its {@code bestmove}. */
final class UciSearch {
    private static final List<String> STOP = List.of("stop", "quit");
    private static final List<String> STOP_PONDERING = List.of("stop", "quit", "ponderhit");

    private final Console console;
    private final Go go;
    private final GameRecord game;
    private long clockStart = System.nanoTime();
    private boolean satisfied;
    private long reportedNodes = -1;

    UciSearch(Console console, Go go, GameRecord game) {
        this.console = console;
        this.go = go;
        this.game = game;
    }

    void run(EngineHost host, UciOptions options) {
        Limits base = host.limits().withLines(options.lines());
        if (game.position().legalActions().isEmpty()) {
            reportNoMove(base);
            return;
        }
        Engine engine = host.engine();
        if (go.isPonder() || go.isInfinite()) {
            Analysis pondered = searchUntilTold(engine, go.untimed(base));
            if (!go.isPonder() || !console.isWaiting("ponderhit")) {
                reportBest(pondered);
                return;
            }
            // The clock starts now. The search starts again too, and the hash table soon brings it back to its depth.
            clockStart = System.nanoTime();
            satisfied = false;
        }
        Limits limits = go.timed(base, host.takeTimeSpent(clockStart), options.overhead());
        if (isEndless(limits) && !go.skipped().isEmpty()) {
            // The sender meant some limit, and so will never send a stop.
            limits = limits.withLevel(Limits.MAX_LEVEL);
        }
        reportBest(search(engine, limits, watch(limits, isEndless(limits), STOP)));
    }

    private Analysis searchUntilTold(Engine engine, Limits limits) {
        Interruptions interruptions = watchUntilTold(limits);
        Analysis result = search(engine, limits, interruptions);
        interruptions.awaitStop();
        return result;
    }

    private Analysis search(Engine engine, Limits limits, Interruptions interruptions) {
        Analysis result = engine.search(game, limits, new SearchListener() {
            @Override
            public void onProgress(Analysis soFar) {
                report(soFar);
                satisfied = go.isSatisfiedBy(soFar.score());
            }

            @Override
            public boolean shouldStop() {
                return interruptions.mustStop() || satisfied;
            }
        });
        if (result.nodes() != reportedNodes) {
            report(result);
        }
        return result;
    }

    private static boolean isEndless(Limits limits) {
        return limits.depth().isEmpty()
                && limits.nodes().isEmpty()
                && limits.level().isEmpty()
                && limits.moveTime().isEmpty()
                && limits.clock().isEmpty();
    }

    private Interruptions watchUntilTold(Limits limits) {
        return watch(limits, true, go.isPonder() ? STOP_PONDERING : STOP);
    }

    private Interruptions watch(Limits limits, boolean endless, List<String> stopVerbs) {
        return new Interruptions(console, limits, endless, stopVerbs, this::answerIsReady);
    }

    private void answerIsReady() {
        for (int asked = console.takeAll("isready"); asked > 0; asked--) {
            console.say("readyok");
        }
    }

    private void reportNoMove(Limits limits) {
        boolean won = game.outcome().orElse(null) instanceof Outcome.Win;
        console.say("info depth 0 score " + (won ? "mate 0" : "cp 0"));
        if (go.isPonder() || go.isInfinite()) {
            watchUntilTold(limits).awaitStop();
        }
        console.say("bestmove (none)");
    }

    private void report(Analysis analysis) {
        reportedNodes = analysis.nodes();
        long perSecond =
                Math.round(analysis.nodes() * 1e9 / Math.max(1, analysis.time().toNanos()));
        int rank = 1;
        for (EngineLine line : analysis.lines()) {
            String turns = line.turns().stream().map(turn -> " " + turn).collect(Collectors.joining());
            console.say("info depth " + analysis.depth() + " multipv " + rank++ + " score " + score(line.score())
                    + " nodes " + analysis.nodes() + " nps " + perSecond
                    + " time " + analysis.time().toMillis() + " pv" + turns);
        }
    }

    private static String score(Score score) {
        if (score instanceof Score.ForcedWin win) {
            return "mate " + win.turns();
        }
        if (score instanceof Score.ForcedLoss loss) {
            return "mate " + -loss.turns();
        }
        return "cp " + ((Score.Estimate) score).centipoints();
    }

    private void reportBest(Analysis analysis) {
        List<Turn> turns = analysis.lines().get(0).turns();
        String best = "bestmove " + turns.get(0).notation();
        console.say(turns.size() > 1 ? best + " ponder " + turns.get(1).notation() : best);
    }
}
