package org.igroteka.hive.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.HiveRuleset;
import org.igroteka.hive.rules.Table;
import org.igroteka.search.SearchContext;
import org.igroteka.search.Searcher;

/** Joins Hive's tree search to the shared driver. A turn is one packed move. */
public final class HiveSearcher implements Searcher {
    private final TreeSearch tree;
    private HivePosition root = HiveRuleset.BASE.start();

    public HiveSearcher(SearchContext context) {
        this.tree = new TreeSearch(context);
    }

    @Override
    public void setUp(GameRecord game) {
        root = (HivePosition) game.position();
        tree.setUp(game);
    }

    @Override
    public long[] rootTurns() {
        return Arrays.stream(root.table().legalMoves())
                .mapToLong(move -> (long) -tree.glance(move) << Integer.SIZE | move)
                .sorted()
                .map(ranked -> (int) ranked)
                .toArray();
    }

    @Override
    public long pack(Turn turn) {
        return root.table().parse(turn.notation());
    }

    @Override
    public int searchTurn(long turn, int index, int depth, int alpha, int beta) {
        return tree.searchMove((int) turn, index, depth, 0, alpha, beta);
    }

    @Override
    public List<Turn> unpack(long[] line) {
        Table table = root.table();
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
}
