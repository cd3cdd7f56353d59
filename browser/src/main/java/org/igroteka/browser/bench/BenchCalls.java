package org.igroteka.browser.bench;

import java.util.List;
import org.igroteka.browser.bridge.Call;
import org.igroteka.browser.bridge.Engines;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.spi.Bench;
import org.igroteka.core.spi.Catalogue;
import org.igroteka.play.positions.PositionQuery;

/** The commands {@code bench} and {@code perft}. */
public final class BenchCalls {
    public record BenchRequest(String ruleset) {}

    /** Reported as each position is finished. */
    public record BenchProgress(long nodes, long nanos) {}

    public record PerftRequest(PositionQuery line, int depth) {}

    public record NodeCount(long nodes) {}

    private BenchCalls() {}

    public static List<Call<?, ?>> calls(Catalogue games, Engines engines) {
        return List.of(
                Call.searching(
                        "bench", BenchRequest.class, NodeCount.class, BenchProgress.class, (request, progress) -> {
                            Ruleset ruleset = games.ruleset(request.ruleset());
                            Bench bench = games.bench(ruleset.game());
                            Engine engine = engines.of(ruleset.game());
                            long nodes = 0;
                            for (String position : bench.positions()) {
                                engine.reset();
                                Analysis result = engine.search(
                                        GameRecord.from(ruleset.parse(position)),
                                        Limits.none().withDepth(bench.depth()));
                                progress.accept(new BenchProgress(
                                        result.nodes(), result.time().toNanos()));
                                nodes += result.nodes();
                            }
                            return new NodeCount(nodes);
                        }),
                Call.searching(
                        "perft",
                        PerftRequest.class,
                        NodeCount.class,
                        request -> new NodeCount(
                                request.line().play(games).position().perft(request.depth()))));
    }
}
