package org.igroteka.hive.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.Table;
import org.igroteka.search.SearchContext;
import org.igroteka.search.Searcher;
import org.igroteka.search.network.Network;
import org.jspecify.annotations.Nullable;

/** Joins Hive's tree search to the shared driver. A turn is one packed move. */
public final class HiveSearcher implements Searcher {
    private final TreeSearch tree;
    private @Nullable HivePosition root;

    public HiveSearcher(SearchContext context, Network network, int[] margins) {
        this.tree = new TreeSearch(context, network, new Pruning(margins));
    }

    @Override
    public void setUp(GameRecord game) {
        root = (HivePosition) game.position();
        tree.setUp(game);
    }

    @Override
    public long[] rootTurns() {
        return Arrays.stream(rootTable().legalMoves())
                .mapToLong(move -> (long) -tree.staticScore(move) << Integer.SIZE | move)
                .sorted()
                .map(ranked -> (int) ranked)
                .toArray();
    }

    @Override
    public long pack(Turn turn) {
        return rootTable().parse(turn.notation());
    }

    @Override
    public int searchTurn(long turn, int index, int depth, int alpha, int beta) {
        return tree.searchMove((int) turn, index, depth, 0, alpha, beta);
    }

    @Override
    public List<Turn> unpack(long[] line) {
        Table table = rootTable();
        List<Turn> turns = new ArrayList<>();
        for (int i = 0; i < line.length && table.isLegal((int) line[i]); i++) {
            turns.add(Turn.of(table.action((int) line[i])));
            table.board().make((int) line[i]);
        }
        return turns;
    }

    @Override
    public void reset() {
        tree.reset();
    }

    private Table rootTable() {
        return Objects.requireNonNull(root, "no game has been set up").table();
    }
}
