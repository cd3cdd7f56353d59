package org.igroteka.dao;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Game;
import org.igroteka.core.Position;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Moves;
import org.igroteka.dao.rules.DaoPosition;
import org.igroteka.testkit.GameContract;

class DaoContractTest extends GameContract {
    @Override
    protected Game game() {
        return Dao.game();
    }

    @Override
    protected void checkUnmakeAndHash(Position position) {
        Board board = DaoPosition.boardOf(position);
        List<Object> before = describe(board);
        int[] actions = new int[Moves.MAX];
        for (int i = Moves.generate(board, actions) - 1; i >= 0; i--) {
            long undo = board.make(actions[i]);
            Board afresh = DaoPosition.boardOf(position.play(Actions.notation(actions[i])));
            assertThat(board.hash()).isEqualTo(afresh.hash()).isNotEqualTo(before.get(0));
            board.unmake(actions[i], undo);
            assertThat(describe(board)).isEqualTo(before);
        }
    }

    private static List<Object> describe(Board board) {
        List<Object> facts = new ArrayList<>(
                List.of(board.hash(), board.round(), board.airborne(), board.ridersToAct(), board.capitalTaken()));
        for (int i = 0; i < Cells.LATTICES; i++) {
            facts.addAll(List.of(board.riders(i), board.unmoved(i), board.covered(i), board.giant(i)));
        }
        return facts;
    }
}
