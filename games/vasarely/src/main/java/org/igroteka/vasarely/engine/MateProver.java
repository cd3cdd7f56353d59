package org.igroteka.vasarely.engine;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Prover;
import org.igroteka.search.Scores;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.Draws;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Moves;
import org.igroteka.vasarely.rules.VasarelyPosition;

/** Proves mates by trying every move. Its only cleverness is the order: first what last worked at the same ply. */
public final class MateProver implements Prover {
    private final long nodeBudget;
    private final Board board = new Board(Scores.MAX_PLY);
    private final MoveGenerator generator = new MoveGenerator(board);
    private final int[][] moves = new int[Scores.MAX_PLY][Moves.MAX];
    private final int[] lastSuccess = new int[Scores.MAX_PLY];
    private long nodes;

    public MateProver(long nodeBudget) {
        this.nodeBudget = nodeBudget;
    }

    @Override
    public Optional<Turn> winningTurn(Position position, int turns) {
        // Shortest first: it costs little, and the turn found is then one that makes progress.
        nodes = 0;
        for (int length = 1; length <= turns && position.outcome().isEmpty(); length++) {
            int replies = length - 1;
            Optional<Turn> found = firstMove(position, () -> isLost(replies, 1));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    @Override
    public Optional<Turn> defence(Position position, int turns) {
        nodes = 0;
        return position.outcome().isPresent() ? Optional.empty() : firstMove(position, () -> !canMate(turns, 1));
    }

    /** The first move after which the test holds of the board. */
    private Optional<Turn> firstMove(Position position, BooleanSupplier test) {
        board.load(VasarelyPosition.of(position).setup());
        for (int move : MoveGenerator.legalMoves(board)) {
            make(move, 0);
            boolean found = test.getAsBoolean();
            board.unmake(move);
            if (found) {
                return Optional.of(Turn.of(VasarelyPosition.action(move)));
            }
        }
        return Optional.empty();
    }

    /** Whether the side to move mates within this many of its own moves. */
    private boolean canMate(int turns, int ply) {
        if (turns <= 0 || isDrawn()) {
            return false;
        }
        int count = list(ply);
        for (int i = 0; i < count; i++) {
            int move = moves[ply][i];
            make(move, ply);
            boolean wins = isLost(turns - 1, ply + 1);
            board.unmake(move);
            if (wins) {
                lastSuccess[ply] = move;
                return true;
            }
        }
        return false;
    }

    /** Whether the side to move is mated, or will be within this many of the opponent's moves. */
    private boolean isLost(int turns, int ply) {
        if (turns == 0) {
            return board.inCheck() && generator.prepare().count() == 0;
        }
        int count = list(ply);
        if (count == 0) {
            return generator.inCheck();
        }
        if (isDrawn()) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            int move = moves[ply][i];
            make(move, ply);
            boolean holds = !canMate(turns, ply + 1);
            board.unmake(move);
            if (holds) {
                lastSuccess[ply] = move;
                return false;
            }
        }
        return true;
    }

    private boolean isDrawn() {
        return Draws.byFiftyMoves(board) || Draws.byMaterial(board);
    }

    private int list(int ply) {
        int[] list = moves[ply];
        int count = generator.prepare().generate(MoveGenerator.ALL, list, 0);
        for (int i = 1; i < count; i++) {
            if (list[i] == lastSuccess[ply]) {
                list[i] = list[0];
                list[0] = lastSuccess[ply];
                break;
            }
        }
        return count;
    }

    private void make(int move, int ply) {
        if (++nodes > nodeBudget || ply + 1 >= Scores.MAX_PLY) {
            throw new GaveUp();
        }
        board.make(move);
    }
}
