package org.igroteka.hive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Game;
import org.igroteka.core.Position;
import org.igroteka.hive.board.Board;
import org.igroteka.hive.board.Grid;
import org.igroteka.hive.board.Keys;
import org.igroteka.hive.board.Perft;
import org.igroteka.hive.rules.HivePosition;
import org.igroteka.hive.rules.Table;
import org.igroteka.testkit.GameContract;

class HiveContractTest extends GameContract {
    @Override
    protected Game game() {
        return Hive.game();
    }

    @Override
    protected void checkUnmakeAndHash(Position position) {
        Table table = ((HivePosition) position).table();
        Board board = table.board();
        List<Integer> before = state(board);
        long key = Keys.of(board);
        for (int move : table.legalMoves()) {
            long undo = board.make(move);
            assertThat(Keys.after(board, key, move)).isEqualTo(Keys.of(board)).isNotEqualTo(key);
            board.unmake(move, undo);
            assertThat(Keys.of(board)).isEqualTo(key);
        }
        assertThat(state(board)).isEqualTo(before);
        assertThat(table.legalMoves()).doesNotHaveDuplicates().hasSize((int) Perft.count(board, 1));
    }

    private static List<Integer> state(Board board) {
        List<Integer> state = new ArrayList<>(List.of(
                board.colour(), board.frozen(), board.covered(), board.raised(), board.places(0), board.places(1)));
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            state.addAll(List.of(board.height(cell), board.ring(cell), board.neighbours(cell, 0)));
            state.add(board.top(cell));
        }
        return state;
    }
}
