package org.igroteka.vasarely.engine;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.search.HashTable;
import org.igroteka.search.Scores;
import org.igroteka.search.SearchContext;
import org.igroteka.search.Searcher;
import org.igroteka.search.network.Network;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.rules.MoveReader;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** One thread's search, as the shared driver sees it. A turn is packed as its move. */
public final class VasarelySearcher implements Searcher {
    private final HashTable table;
    private final Board board = new Board(Scores.MAX_PLY);
    private final Histories histories = new Histories(board);
    private final StaticEvaluation staticEval;
    private final Path path = new Path(board, histories);
    private final TreeSearch tree;

    public VasarelySearcher(SearchContext context, Network network, int[] margins) {
        staticEval = new StaticEvaluation(board, network);
        table = context.table();
        tree = new TreeSearch(context, board, path, histories, staticEval, new Pruning(margins));
    }

    @Override
    public void setUp(GameRecord game) {
        path.setUp(game);
        staticEval.evaluateRoot(path.at(0));
        path.at(0).improving = true;
    }

    @Override
    public long[] rootTurns() {
        MovePicker picker = path.at(0).picker;
        picker.begin(HashTable.move(table.probe(board.key())));
        return LongStream.generate(picker::next)
                .takeWhile(move -> move != Moves.NONE)
                .toArray();
    }

    @Override
    public long pack(Turn turn) {
        return MoveReader.read(board, turn.notation());
    }

    @Override
    public int searchTurn(long turn, int index, int depth, int alpha, int beta) {
        return tree.searchRootMove((int) turn, index + 1, depth, alpha, beta);
    }

    @Override
    public List<Turn> unpack(long[] line) {
        return Arrays.stream(line)
                .mapToObj(move -> Turn.of(VasarelyPosition.action((int) move)))
                .toList();
    }

    @Override
    public void reset() {
        histories.clear();
        staticEval.clear();
    }
}
