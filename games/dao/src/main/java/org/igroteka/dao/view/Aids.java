package org.igroteka.dao.view;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.igroteka.core.spi.Mark;
import org.igroteka.dao.board.Actions;
import org.igroteka.dao.board.Board;
import org.igroteka.dao.board.Cells;
import org.igroteka.dao.board.Moves;
import org.igroteka.dao.tactics.Holds;

/** Held giants, giants one step from winning, and the moves with which the riders could hold a giant in one turn. */
final class Aids {
    private Aids() {}

    /** Leaves the board changed. */
    static List<Mark> of(Board board) {
        boolean inPlay = !Moves.isWon(board);
        List<Mark> marks = new ArrayList<>();
        for (int i = 0; i < Board.GIANTS; i++) {
            int giant = board.giant(i);
            int winningStep = Moves.winningStep(board, giant);
            if (board.isHeld(giant)) {
                marks.add(Mark.held(Cells.name(giant)));
            } else if (inPlay && winningStep != Cells.NONE) {
                marks.add(Mark.threat(Cells.name(giant), Cells.name(winningStep)));
            }
        }
        if (inPlay) {
            addHolds(board, marks);
        }
        return List.copyOf(new LinkedHashSet<>(marks));
    }

    private static void addHolds(Board board, List<Mark> marks) {
        if (!board.ridersToAct()) {
            board.pass();
        }
        Holds holds = new Holds();
        for (int i = 0; i < Board.GIANTS; i++) {
            if (!board.isHeld(board.giant(i))) {
                long plan = holds.plan(board, 1 << i, 1) > 0 ? holds.planAt(0) : holds.wholeTurn(board, 1 << i);
                for (int index = 0; index < Actions.length(plan); index++) {
                    int move = Actions.at(plan, index);
                    marks.add(Mark.threat(Cells.name(Actions.from(move)), Cells.name(Actions.to(move))));
                }
            }
        }
    }
}
