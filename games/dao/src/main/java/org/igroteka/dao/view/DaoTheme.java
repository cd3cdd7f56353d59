package org.igroteka.dao.view;

import java.util.stream.IntStream;
import org.igroteka.core.Action;
import org.igroteka.core.Position;
import org.igroteka.core.spi.Puzzle;
import org.igroteka.core.spi.PuzzleTheme;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Moves;
import org.igroteka.dao.rules.ActionReader;
import org.igroteka.dao.rules.DaoPosition;

/** The themes of Dao's puzzles. The riders may move in any order, so theirs are told by the position alone. */
public enum DaoTheme implements PuzzleTheme {
    GIANTS,
    RIDERS,
    THROW,
    /** A giant's step sends riders into the air. */
    FLING,
    /** The riders face a giant that is one step from the capital. */
    GATE,
    /** The riders hunt the one giant that is not held. */
    LAST_GIANT,
    /** The riders win although two giants or more are free. */
    SEVERAL_GIANTS;

    @Override
    public boolean fits(Puzzle.Aim aim, Position position, Action action) {
        Board board = DaoPosition.boardOf(position);
        int kind = Actions.kind(ActionReader.read(board, action.notation()));
        boolean hunt = board.ridersToAct() && aim == Puzzle.Aim.WIN;
        return switch (this) {
            case GIANTS -> !board.ridersToAct();
            case RIDERS -> board.ridersToAct();
            case THROW -> kind == Actions.THROW;
            case FLING ->
                kind == Actions.GIANT_STEP
                        && DaoPosition.boardOf(position.play(action)).airborne() > 0;
            case GATE ->
                board.ridersToAct()
                        && freeGiants(board).anyMatch(giant -> Moves.winningStep(board, giant) != Cells.NONE);
            case LAST_GIANT -> hunt && freeGiants(board).count() == 1;
            case SEVERAL_GIANTS -> hunt && freeGiants(board).count() > 1;
        };
    }

    private static IntStream freeGiants(Board board) {
        return IntStream.range(0, Board.GIANTS).map(board::giant).filter(giant -> !board.isHeld(giant));
    }
}
