package org.igroteka.dao.engine;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.igroteka.core.Action;
import org.igroteka.core.GameRecord;
import org.igroteka.core.Turn;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.rules.ActionReader;
import org.igroteka.dao.rules.DaoPosition;
import org.igroteka.dao.tactics.WinsInOne;
import org.igroteka.search.SearchContext;
import org.igroteka.search.Searcher;
import org.igroteka.search.network.Network;
import org.jspecify.annotations.Nullable;

/** Dao's side of the shared driver: the root, where tactics are exact. */
final class DaoSearcher implements Searcher {
    private record Root(GameRecord game, Board board) {}

    /** Unless it stands worse than this, the engine plays on rather than repeat: opponents err, and draws are dull. */
    private static final int DESPERATE = -300;

    private final Supplier<Attention> attention;
    private final CountingEvaluator evaluator;
    private final Candidates candidates;
    private final TreeSearch tree;
    private final ProofCheck proofCheck;
    private final WinsInOne wins = new WinsInOne();
    private final long[] undos = new long[Board.MOVES_IN_A_TURN];
    private @Nullable Root root;

    DaoSearcher(SearchContext context, Network network, CandidateCache cache, Supplier<Attention> attention) {
        this.attention = attention;
        evaluator = new CountingEvaluator(context, network);
        candidates = new Candidates(evaluator, cache);
        tree = new TreeSearch(context, evaluator, candidates);
        proofCheck = new ProofCheck(evaluator);
    }

    @Override
    public void setUp(GameRecord game) {
        root = new Root(game, DaoPosition.boardOf(game.position()));
        evaluator.setUp(root.board());
        tree.setUp(game);
        proofCheck.setUp();
    }

    private Root root() {
        return Objects.requireNonNull(root, "the search is not set up");
    }

    @Override
    public long[] rootTurns() {
        Board board = root().board();
        long win = wins.find(board);
        if (win != Actions.NO_TURN) {
            return new long[] {win};
        }
        TurnList list = candidates.atRoot(board, attention.get());
        long[] turns = withoutRepeats(
                IntStream.range(0, list.size()).mapToLong(list::turn).toArray());
        long safe = LongStream.of(turns).filter(this::isSafe).findFirst().orElseGet(() -> proofCheck.safeTurn(board));
        // The first turn is played if the search is stopped at once, so it must not lose on the spot.
        long first = safe != Actions.NO_TURN ? safe : turns.length > 0 ? turns[0] : anyTurn();
        return LongStream.concat(LongStream.of(first), LongStream.of(turns).filter(turn -> turn != first))
                .toArray();
    }

    private long[] withoutRepeats(long[] turns) {
        Board board = root().board();
        Set<Long> seen = evaluator.forMover(board) < DESPERATE ? Set.of() : Repetitions.afterOwnTurns(root().game());
        long[] fresh = LongStream.of(turns)
                .filter(turn -> !seen.contains(after(turn, Board::hash)))
                .toArray();
        return fresh.length > 0 ? fresh : turns;
    }

    private boolean isSafe(long turn) {
        return after(turn, wins::find) == Actions.NO_TURN;
    }

    private long after(long turn, ToLongFunction<Board> question) {
        Board board = root().board();
        board.makeTurn(turn, undos, 0);
        long answer = question.applyAsLong(board);
        board.unmakeTurn(turn, undos, 0);
        return answer;
    }

    /** Something to play when every turn loses at once. */
    private long anyTurn() {
        Board board = DaoPosition.boardOf(root().game().position());
        MovePicker picker = new MovePicker();
        long turn = Actions.NO_TURN;
        do {
            picker.pick(board, new long[Cells.LATTICES], 1, Attention.FULL);
            board.make(picker.move(0));
            turn = Actions.append(turn, picker.move(0));
        } while (!board.isTurnStart());
        return turn;
    }

    @Override
    public long pack(Turn turn) {
        Board board = DaoPosition.boardOf(root().game().position());
        long packed = Actions.NO_TURN;
        for (Action action : turn.actions()) {
            int next = ActionReader.read(board, action.notation());
            board.make(next);
            packed = Actions.append(packed, next);
        }
        return packed;
    }

    @Override
    public int searchTurn(long turn, int index, int depth, int alpha, int beta) {
        Board board = root().board();
        int searchAlpha = ProofCheck.toSearch(alpha);
        int searchBeta = Math.max(searchAlpha + 1, ProofCheck.toSearch(beta));
        int score = tree.searchTurn(board, turn, index, depth, 0, searchAlpha, searchBeta);
        return proofCheck.toReport(board, turn, score, score > searchAlpha);
    }

    @Override
    public List<Turn> unpack(long[] line) {
        return LongStream.of(line).mapToObj(Actions::toTurn).toList();
    }

    @Override
    public void reset() {
        candidates.forget();
        proofCheck.forget();
    }
}
