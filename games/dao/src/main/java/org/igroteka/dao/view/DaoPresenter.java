package org.igroteka.dao.view;

import java.util.ArrayList;
import java.util.List;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.Side;
import org.igroteka.core.spi.Mark;
import org.igroteka.core.spi.Move;
import org.igroteka.core.spi.Presenter;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Jumps;
import org.igroteka.dao.board.Moves;
import org.igroteka.dao.rules.ActionReader;
import org.igroteka.dao.rules.DaoPosition;
import org.jspecify.annotations.Nullable;

/** Shows Dao to people. */
public final class DaoPresenter implements Presenter {
    @Override
    public String sideName(Side side) {
        return side == Side.FIRST ? "Giants" : "Riders";
    }

    @Override
    public DaoBoard board(Position position) {
        return DaoBoard.of(DaoPosition.boardOf(position));
    }

    @Override
    public List<Move> moves(Position position) {
        Board board = DaoPosition.boardOf(position);
        int[] actions = new int[Moves.MAX];
        int count = Moves.generate(board, actions);
        List<Move> moves = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            moves.add(move(board, actions[i]));
        }
        return moves;
    }

    @Override
    public Move move(Position position, Action action) {
        Board board = DaoPosition.boardOf(position);
        return move(board, ActionReader.read(board, action.notation()));
    }

    private static Move move(Board board, int action) {
        int from = Actions.from(action);
        int to = Actions.to(action);
        List<String> via = new ArrayList<>();
        if (Actions.kind(action) == Actions.RIDER_MOVE && Actions.isJump(action)) {
            for (int cell : Jumps.route(board, from, to)) {
                via.add(Cells.name(cell));
            }
        }
        return new Move(Actions.notation(action), nameOrNull(from), nameOrNull(to), String.join(" ", via));
    }

    private static @Nullable String nameOrNull(int cell) {
        return cell == Cells.NONE ? null : Cells.name(cell);
    }

    @Override
    public List<Mark> aids(Position position) {
        return Aids.of(DaoPosition.boardOf(position));
    }

    @Override
    public String diagram(Position position, boolean coloured) {
        return Diagram.of(DaoPosition.boardOf(position), coloured);
    }
}
