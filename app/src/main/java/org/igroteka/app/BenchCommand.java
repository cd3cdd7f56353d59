package org.igroteka.app;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Bench;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "bench", description = "Runs a fixed search, whose node count is the same on every machine.")
final class BenchCommand implements Runnable {
    private static final Duration WARM_UP = Duration.ofSeconds(5);

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "RULESET", description = "By default, each game in turn.")
    private @Nullable Ruleset only;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        List<Ruleset> rulesets = only != null
                ? List.of(only)
                : Games.ALL.games().stream()
                        .map(game -> game.ruleset(game.id()))
                        .toList();
        for (Ruleset ruleset : rulesets) {
            warmUp(ruleset);
            Measure measure = measure(ruleset);
            out.println(ruleset.id() + " nodes " + measure.nodes() + " nps "
                    + Math.round(measure.nodes() * 1e9 / measure.nanos()));
        }
    }

    /** One pass ends before the JVM has compiled the search, and would show a fraction of its lasting speed. */
    private static void warmUp(Ruleset ruleset) {
        long nanos = 0;
        while (nanos < WARM_UP.toNanos()) {
            nanos += measure(ruleset).nanos();
        }
    }

    record Measure(long nodes, long nanos) {}

    static Measure measure(Ruleset ruleset) {
        Bench bench = Games.ALL.bench(ruleset.game());
        long nodes = 0;
        long nanos = 0;
        try (Engine engine = ruleset.game().newEngine()) {
            for (String position : bench.positions()) {
                engine.reset();
                Analysis result = engine.search(
                        GameRecord.from(ruleset.parse(position)), Limits.none().withDepth(bench.depth()));
                nodes += result.nodes();
                nanos += result.time().toNanos();
            }
        }
        return new Measure(nodes, nanos);
    }
}
