package org.igroteka.vasarely.engine;

import java.util.Arrays;
import java.util.List;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.search.Scores;
import org.igroteka.search.SearchContext;
import org.igroteka.search.Searcher;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** Alpha-beta on material and mobility. */
public final class VasarelySearcher implements Searcher {
    private final SearchContext context;
    private final Board board = new Board(Scores.MAX_PLY + 1);
    private final MoveGenerator generator = new MoveGenerator(board);
    private final int[][] moves = new int[Scores.MAX_PLY][Moves.MAX];

    public VasarelySearcher(SearchContext context) {
        this.context = context;
    }

    @Override
    public void setUp(GameRecord game) {
        board.load(VasarelyPosition.of(game.position()).setup());
    }

    @Override
    public long[] rootTurns() {
        return Arrays.stream(MoveGenerator.legalMoves(board)).asLongStream().toArray();
    }

    @Override
    public long pack(Turn turn) {
        return Arrays.stream(rootTurns())
                .filter(move -> Moves.coordinates((int) move).equals(turn.notation()))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public int searchTurn(long turn, int index, int depth, int alpha, int beta) {
        board.make((int) turn);
        int score = -search(depth - 1, 1, -beta, -alpha);
        board.unmake((int) turn);
        return score;
    }

    private int search(int depth, int ply, int alpha, int beta) {
        context.clearLine(ply);
        int count = generator.prepare().generate(MoveGenerator.ALL, moves[ply], 0);
        if (context.visit() || count == 0) {
            return generator.inCheck() ? Scores.lossAt(ply) : Scores.DRAW;
        }
        int best = depth > 0 ? -Scores.INFINITE : count + material(board.side()) - material(board.side() ^ 1);
        for (int i = 0; i < count && best < beta && ply + 1 < Scores.MAX_PLY; i++) {
            int move = moves[ply][i];
            if (depth > 0 || Exchange.gains(board, move, 1)) {
                board.make(move);
                best = Math.max(best, -search(depth - 1, ply + 1, -beta, -Math.max(alpha, best)));
                board.unmake(move);
            }
        }
        return best;
    }

    private int material(int side) {
        int sum = 0;
        for (int kind = Pieces.VEGA; kind < Pieces.OKTA; kind++) {
            sum += board.count(side, kind) * Exchange.value(kind);
        }
        return sum;
    }

    @Override
    public List<Turn> unpack(long[] line) {
        return List.of(Turn.of(VasarelyPosition.action((int) line[0])));
    }

    @Override
    public void reset() {}
}
