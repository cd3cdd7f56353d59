package org.igroteka.dao.engine;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.dao.rules.ActionReader;
import org.igroteka.dao.rules.Actions;
import org.igroteka.dao.rules.Board;
import org.igroteka.dao.rules.DaoPosition;
import org.igroteka.dao.rules.Moves;
import org.igroteka.dao.tactics.Proof;
import org.igroteka.dao.tactics.WinsInOne;
import org.igroteka.search.HashTable;
import org.igroteka.search.Scores;
import org.igroteka.search.SearchContext;
import org.igroteka.search.Searcher;

/** Alpha-beta over whole turns. */
@SuppressWarnings("NullAway.Init") // The driver calls setUp before anything else.
final class DaoSearcher implements Searcher {
    private static final int MAX_PLY = 32;

    private final SearchContext context;
    private final Turns[] turns = new Turns[MAX_PLY];
    private final WinsInOne wins = new WinsInOne();
    private final Proof proof = new Proof(10);
    private Position root;
    private Board board;

    DaoSearcher(SearchContext context) {
        this.context = context;
        Arrays.setAll(turns, ply -> new Turns());
    }

    @Override
    public void setUp(GameRecord game) {
        root = game.position();
        board = DaoPosition.boardOf(root);
    }

    @Override
    public long[] rootTurns() {
        long win = wins.find(board);
        if (win != Actions.NO_TURN) {
            return new long[] {win};
        }
        LongStream safe =
                LongStream.of(proof.defence(board, 1, Long.MAX_VALUE)).filter(turn -> turn != Actions.NO_TURN);
        return LongStream.concat(IntStream.range(0, turns[0].generate(board)).mapToLong(turns[0]::get), safe)
                .distinct()
                .toArray();
    }

    @Override
    public long pack(Turn turn) {
        Board scratch = DaoPosition.boardOf(root);
        long packed = Actions.NO_TURN;
        for (Action action : turn.actions()) {
            int next = ActionReader.read(scratch, action.notation());
            scratch.make(next);
            packed = Actions.append(packed, next);
        }
        return packed;
    }

    @Override
    public int searchTurn(long turn, int index, int depth, int alpha, int beta) {
        return play(turn, 0, depth, 0, alpha, beta);
    }

    private int play(long turn, int index, int depth, int ply, int alpha, int beta) {
        int action = Actions.at(turn, index);
        if (action == 0) {
            return -search(depth - 1, ply + 1, -beta, -alpha);
        }
        long undo = board.make(action);
        int score = play(turn, index + 1, depth, ply, alpha, beta);
        board.unmake(action, undo);
        return score;
    }

    private int search(int depth, int ply, int alpha, int beta) {
        context.clearLine(ply);
        if (board.capitalTaken() || Moves.ridersHaveWon(board)) {
            return Scores.lossAt(ply);
        }
        if (context.visit() || board.round() > Board.LAST_ROUND) {
            return Scores.DRAW;
        }
        if (wins.find(board) != Actions.NO_TURN) {
            return Scores.winAt(ply + 1);
        }
        if (depth <= 0 || ply >= MAX_PLY) {
            return board.ridersToAct() ? -Evaluation.forGiants(board) : Evaluation.forGiants(board);
        }
        long entry = context.table().probe(board.hash());
        int count = turns[ply].generate(board);
        int first = Math.min(HashTable.move(entry), count - 1);
        int best = -Scores.INFINITE;
        int bestIndex = 0;
        for (int i = 0; i < count && best < beta; i++) {
            int index = i == 0 ? first : i <= first ? i - 1 : i;
            int score = play(turns[ply].get(index), 0, depth, ply, Math.max(alpha, best), beta);
            if (context.stopped()) {
                return Scores.DRAW;
            }
            if (score > best) {
                best = score;
                bestIndex = index;
                context.extendLine(ply, turns[ply].get(index));
            }
        }
        int bound = best >= beta ? HashTable.LOWER : best > alpha ? HashTable.EXACT : HashTable.UPPER;
        context.table().store(board.hash(), bestIndex, best, 0, depth, bound, ply);
        return best;
    }

    @Override
    public List<Turn> unpack(long[] line) {
        return Arrays.stream(line).mapToObj(Actions::toTurn).toList();
    }

    @Override
    public void reset() {
        proof.forget();
    }
}
