package org.igroteka.hive.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Keys;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.board.Pieces;
import org.igroteka.hive.board.Pins;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.HiveRuleset;
import org.igroteka.hive.rules.Table;
import org.igroteka.search.HashTable;
import org.igroteka.search.Scores;
import org.igroteka.search.SearchContext;
import org.igroteka.search.Searcher;

/** Alpha-beta over the board, with a hash table. */
public final class HiveSearcher implements Searcher {
    private static final int QUEEN_NEIGHBOUR = 60;
    private static final int FREE_PIECE = 40;

    private final SearchContext context;
    private final int[] moves = new int[Scores.MAX_PLY * Moves.MAX];
    private HivePosition root = HiveRuleset.BASE.start();
    private Board board = root.board();
    private MoveGenerator generator = new MoveGenerator(board);

    public HiveSearcher(SearchContext context) {
        this.context = context;
    }

    @Override
    public void setUp(GameRecord game) {
        root = (HivePosition) game.position();
        board = root.board();
        generator = new MoveGenerator(board);
    }

    @Override
    public long[] rootTurns() {
        return Arrays.stream(root.table().legalMoves()).asLongStream().toArray();
    }

    @Override
    public long pack(Turn turn) {
        return root.table().parse(turn.notation());
    }

    @Override
    public int searchTurn(long turn, int index, int depth, int alpha, int beta) {
        int wasFrozen = board.make((int) turn);
        int score = -search(depth - 1, 1, -beta, -alpha, 0);
        board.unmake((int) turn, wasFrozen);
        return score;
    }

    private int search(int depth, int ply, int floor, int beta, int start) {
        context.clearLine(ply);
        if (context.visit()) {
            return 0;
        }
        if (board.isDecided()) {
            boolean lost = board.isSurrounded(board.colour());
            return lost == board.isSurrounded(board.colour() ^ 1) ? 0 : lost ? Scores.lossAt(ply) : Scores.winAt(ply);
        }
        if (depth == 0) {
            return worth(board.colour()) - worth(board.colour() ^ 1);
        }
        long key = Keys.of(board);
        int known = HashTable.move(context.table().probe(key));
        int end = generator.all(moves, start);
        for (int i = start; i < end; i++) {
            if (moves[i] == known) {
                moves[i] = moves[start];
                moves[start] = known;
            }
        }
        int best = -Scores.INFINITE;
        for (int i = start; i < end && best < beta; i++) {
            int wasFrozen = board.make(moves[i]);
            int score = -search(depth - 1, ply + 1, -beta, -Math.max(floor, best), end);
            board.unmake(moves[i], wasFrozen);
            if (score > best) {
                best = score;
                known = moves[i];
                context.extendLine(ply, known);
            }
        }
        context.table().store(key, known, 0, 0, depth, HashTable.UPPER, ply);
        return best;
    }

    private int worth(int colour) {
        int own = board.onTable() & ~board.covered() & Pieces.ofColour(colour);
        int filled = board.hasQueenDown(colour) ? board.ring(board.cellOf(Pieces.queen(colour))) : 0;
        return FREE_PIECE * Integer.bitCount(own & ~Pins.among(board, own))
                - QUEEN_NEIGHBOUR * Integer.bitCount(filled & Grid.FULL_RING);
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
    public void reset() {}
}
