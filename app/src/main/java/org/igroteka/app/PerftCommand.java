package org.igroteka.app;

import java.io.PrintWriter;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Ruleset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "perft", description = "Counts the lines of play to a depth, on one thread and with no hash table.")
final class PerftCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "RULESET", description = "Such as hive:mlp,tournament, dao or vasarely.")
    private Ruleset ruleset;

    @Parameters(index = "1", paramLabel = "DEPTH", description = "The number of actions in each line.")
    private int depth;

    @Option(names = "--position", paramLabel = "TEXT", description = "A position string or a Hive GameString.")
    private @Nullable String position;

    @Option(names = "--divide", description = "Also prints the count after each first action.")
    private boolean divide;

    @Override
    public void run() {
        Cli.requireWithin(spec, "DEPTH", depth, 0, Position.MAX_PERFT_DEPTH);
        Position start = position == null ? ruleset.start() : ruleset.parse(position);
        PrintWriter out = spec.commandLine().getOut();
        long began = System.nanoTime();
        long nodes = divide && depth > 0 ? printDivided(start, out) : start.perft(depth);
        out.println("milliseconds " + (System.nanoTime() - began) / 1_000_000);
        out.println("nodes " + nodes);
    }

    private long printDivided(Position start, PrintWriter out) {
        long total = 0;
        for (Action action : start.legalActions()) {
            long nodes = start.play(action).perft(depth - 1);
            out.println(action + ": " + nodes);
            total += nodes;
        }
        return total;
    }
}
