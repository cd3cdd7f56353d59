package org.igroteka.hive.engine;

import java.util.Optional;
import org.igroteka.core.Position;
import org.igroteka.core.Turn;
import org.igroteka.core.spi.Prover;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.MoveGenerator;
import org.igroteka.hive.board.Moves;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.Table;

/** Tries every move. Only the last is found directly, since it must surround the queen. */
public final class HiveProver implements Prover {
    private final long nodeBudget;

    public HiveProver(long nodeBudget) {
        this.nodeBudget = nodeBudget;
    }

    @Override
    public Optional<Turn> winningTurn(Position position, int turns) {
        Table table = ((HivePosition) position).table();
        return answer(table, table.board().colour(), 2 * turns - 1);
    }

    @Override
    public Optional<Turn> defence(Position position, int turns) {
        Table table = ((HivePosition) position).table();
        return answer(table, table.board().colour() ^ 1, Math.max(1, 2 * turns));
    }

    private Optional<Turn> answer(Table table, int attacker, int plies) {
        int move = plies < 1 ? Moves.NONE : new Proof(table.board(), attacker, plies).success(plies, 0);
        return move == Moves.NONE ? Optional.empty() : Optional.of(Turn.of(table.action(move)));
    }

    private final class Proof {
        private final Board board;
        private final MoveGenerator generator;
        private final WinInOne winInOne;
        private final int attacker;
        private final int[] moves;
        private final int[] lastSuccess;
        private long nodes;

        Proof(Board board, int attacker, int plies) {
            this.board = board;
            this.generator = new MoveGenerator(board);
            this.winInOne = new WinInOne(board);
            this.attacker = attacker;
            this.moves = new int[(plies + 1) * Moves.MAX];
            this.lastSuccess = new int[plies + 1];
        }

        /** A move with which the side to act gets its way: a win for the attacker, anything else for the defender. */
        int success(int plies, int start) {
            int end = generator.all(moves, start);
            boolean attacking = board.colour() == attacker;
            for (int i = start; i < end; i++) {
                if (moves[i] == lastSuccess[plies]) {
                    moves[i] = moves[start];
                    moves[start] = lastSuccess[plies];
                    break;
                }
            }
            for (int i = start; i < end; i++) {
                if (++nodes > nodeBudget) {
                    throw new GaveUp();
                }
                int move = moves[i];
                long undo = board.make(move);
                boolean won = attackerWins(plies - 1, end);
                board.unmake(move, undo);
                if (won == attacking) {
                    lastSuccess[plies] = move;
                    return move;
                }
            }
            return Moves.NONE;
        }

        private boolean attackerWins(int plies, int start) {
            if (board.isDecided()) {
                return !board.isSurrounded(attacker);
            }
            if (plies <= 1) {
                return plies == 1 && winInOne.find() != Moves.NONE;
            }
            return (success(plies, start) != Moves.NONE) == (board.colour() == attacker);
        }
    }
}
