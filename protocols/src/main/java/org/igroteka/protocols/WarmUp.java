package org.igroteka.protocols;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.igroteka.core.Game;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Ruleset;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.SearchListener;
import org.igroteka.core.spi.Bench;

/** Has the JVM load and compile a game's search, which until then is tens of times slower. */
public final class WarmUp {
    private static final int SEARCHES = 6;
    private static final Limits EACH_SEARCH = Limits.none().withMoveTime(Duration.ofMillis(100));

    private WarmUp() {}

    /** Searches for about half a second on an engine of its own, so that no later result depends on it. */
    public static void run(Game game, Bench bench, BooleanSupplier giveWay) {
        run(game, bench, giveWay, () -> {});
    }

    /** The same, with a call after each search. By the first, the search's classes and tables are loaded. */
    public static void run(Game game, Bench bench, BooleanSupplier giveWay, Runnable afterSearch) {
        Ruleset ruleset = game.ruleset(game.id());
        List<String> positions = bench.positions();
        SearchListener listener = new SearchListener() {
            @Override
            public boolean shouldStop() {
                return giveWay.getAsBoolean();
            }
        };
        try (Engine engine = game.newEngine(EngineOptions.defaults().withHashMiB(1))) {
            for (int i = 0; i < SEARCHES && !giveWay.getAsBoolean(); i++) {
                engine.search(
                        GameRecord.from(ruleset.parse(positions.get(i % positions.size()))), EACH_SEARCH, listener);
                afterSearch.run();
            }
        }
    }
}
