package org.igroteka.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.igroteka.core.GameRecord;
import org.igroteka.core.InputException;
import org.igroteka.core.engine.Analysis;
import org.igroteka.core.engine.Engine;
import org.igroteka.core.engine.EngineOptions;
import org.igroteka.core.engine.Limits;
import org.igroteka.core.engine.SearchListener;

/**
 * Iterative deepening around a game's {@link Searcher}. Extra threads search the same root, put off the turns that
 * another has {@linkplain Claims claimed}, and help through the hash table.
 */
public final class DeepeningEngine implements Engine {
    private static final int MAX_BIAS = 5_000;

    private record Worker(Searcher searcher, SearchContext context) {}

    private final HashTable table;
    private final List<Level> levels;
    private final List<Worker> workers = new ArrayList<>();
    private final Helpers helpers;

    /** The levels are the game's eight, weakest first. */
    public DeepeningEngine(EngineOptions options, List<Level> levels, Function<SearchContext, Searcher> newSearcher) {
        this.table = new HashTable(options.hashMiB());
        this.levels = List.copyOf(levels);
        this.helpers = Helpers.forThreads(options.threads());
        Claims claims = new Claims();
        for (int i = 0; i < options.threads(); i++) {
            SearchContext context = new SearchContext(table, claims);
            workers.add(new Worker(newSearcher.apply(context), context));
        }
    }

    @Override
    public synchronized Analysis search(GameRecord game, Limits limits, SearchListener listener) {
        Budget budget = new Budget(limits, levels);
        if (game.position().legalActions().isEmpty()) {
            throw new InputException("game-over", "the game is over, so there is nothing to search");
        }
        long seed = limits.seed().orElseGet(SplitMix::freshSeed);
        table.beginSearch();
        Worker main = workers.get(0);
        main.context().begin(() -> false, () -> false);
        main.searcher().setUp(game);
        long[] turns = rootTurns(main.searcher(), limits);
        // One seed serves a whole game, so the position must vary the errors too.
        long errorSeed = seed * 1_000_003 + game.size();
        RootSearch root = prepare(main, turns, limits, budget, errorSeed);

        AtomicBoolean finished = new AtomicBoolean();
        for (int i = 1; i < workers.size(); i++) {
            Worker helper = workers.get(i);
            int firstDepth = 1 + i % 2;
            helper.context().begin(finished::get, finished::get);
            helpers.start(() -> {
                helper.searcher().setUp(game);
                help(prepare(helper, turns, limits, budget, errorSeed), firstDepth, budget);
            });
        }
        main.context()
                .begin(() -> budget.isSpent(nodes(), root.completedDepth()) || listener.shouldStop(), budget::isLate);
        try {
            deepen(root, budget, listener);
        } finally {
            finished.set(true);
            helpers.join();
        }
        return report(root, budget);
    }

    private static long[] rootTurns(Searcher searcher, Limits limits) {
        return limits.candidates().isEmpty()
                ? searcher.rootTurns()
                : new LinkedHashSet<>(
                                limits.candidates().stream().map(searcher::pack).toList())
                        .stream().mapToLong(Long::longValue).toArray();
    }

    private static RootSearch prepare(Worker worker, long[] turns, Limits limits, Budget budget, long errorSeed) {
        SplitMix random = new SplitMix(errorSeed);
        int misjudgement = budget.level().drawMisjudgement(random);
        List<RootTurn> choices = Arrays.stream(turns)
                .mapToObj(turn -> new RootTurn(turn, bias(random, misjudgement)))
                .toList();
        return new RootSearch(worker.searcher(), worker.context(), choices, limits.lines());
    }

    private static int bias(SplitMix random, int deviation) {
        return (int) Math.max(-MAX_BIAS, Math.min(MAX_BIAS, random.nextGaussian() * deviation));
    }

    private void deepen(RootSearch root, Budget budget, SearchListener listener) {
        SearchContext context = workers.get(0).context();
        for (int depth = 1; depth <= budget.depth() && !context.stopped(); depth++) {
            long previousBest = root.bestTurn();
            if (!root.deepenTo(depth)) {
                return;
            }
            listener.onProgress(report(root, budget));
            boolean forcedTurn = budget.isTimed() && !root.hasChoice() && depth >= Level.SAFE_DEPTH;
            if (forcedTurn || root.isSolved() || !budget.allowsNextDepth(root.bestTurn() != previousBest)) {
                return;
            }
            context.poll();
        }
    }

    private static void help(RootSearch root, int firstDepth, Budget budget) {
        int depth = firstDepth;
        while (depth <= budget.depth() && root.deepenTo(depth)) {
            depth++;
        }
    }

    private Analysis report(RootSearch root, Budget budget) {
        return new Analysis(root.bestLines(), root.completedDepth(), nodes(), budget.elapsed());
    }

    private long nodes() {
        long nodes = workers.get(0).context().nodes();
        for (int i = 1; i < workers.size(); i++) {
            nodes += workers.get(i).context().publishedNodes();
        }
        return nodes;
    }

    @Override
    public synchronized void reset() {
        table.clear();
        workers.forEach(worker -> worker.searcher().reset());
    }

    @Override
    public void close() {
        helpers.close();
    }
}
