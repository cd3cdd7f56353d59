package org.igroteka.vasarely;

import static org.assertj.core.api.Assertions.assertThat;

import org.igroteka.core.Game;
import org.igroteka.core.Position;
import org.igroteka.testkit.GameContract;
import org.igroteka.vasarely.board.Board;
import org.igroteka.vasarely.board.MoveGenerator;
import org.igroteka.vasarely.board.Pieces;
import org.igroteka.vasarely.rules.VasarelyPosition;

class VasarelyContractTest extends GameContract {
    @Override
    protected Game game() {
        return Vasarely.game();
    }

    @Override
    protected void checkUnmakeAndHash(Position position) {
        Board board = VasarelyPosition.of(position).board();
        long[] before = state(board);
        for (int move : MoveGenerator.legalMoves(board)) {
            board.make(move);
            assertThat(state(board)).isEqualTo(state(new Board(0).load(board.setup())));
            board.unmake(move);
            assertThat(state(board)).isEqualTo(before);
        }
        assertThat(board.setup()).isEqualTo(VasarelyPosition.of(position).setup());
    }

    private static long[] state(Board board) {
        long[] state = new long[2 * Pieces.COUNT + 4];
        int size = 0;
        for (; size < 2 * Pieces.COUNT; size++) {
            state[size] = board.pieces(Pieces.side(size / 2), Pieces.kind(size / 2), size % 2);
        }
        state[size++] = board.key();
        state[size++] = board.vegaKey();
        state[size++] = board.okta(Pieces.WARM);
        state[size] = board.okta(Pieces.COOL);
        return state;
    }
}
